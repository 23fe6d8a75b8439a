import { answering } from "./serve.ts";

const answer = answering((reply, transfer) => self.postMessage(reply, { transfer }));
self.onmessage = (event) => answer(event.data);
