import { render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/charts.css";
import "./styles/shell.css";
import { App } from "./app.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
