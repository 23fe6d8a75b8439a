import type { JSX } from "preact";
import { Tex } from "../../../ui/tex.tsx";

export const Proof = (): JSX.Element => (
  <section class="card proof">
    <h3>Why theorem 2 holds, in four steps</h3>
    <ol>
      <li>
        <b>The score starts at 0.</b> Additivity with two empty parts gives <Tex tex="f(0) = f(0) + f(0)" />, so{" "}
        <Tex tex="f(0) = 0" />.
      </li>
      <li>
        <b>Additivity makes f a straight line.</b> From <Tex tex="f(a + b) = f(a) + f(b)" />, half the accuracy earns
        half as much, a third earns a third, and so on. As <var>f</var> is continuous, <Tex tex="f(x) = kx" />.
      </li>
      <li>
        <b>Multiplication makes g an exponential.</b> From <Tex tex="g(a + b) = g(a) \cdot g(b)" />, <Tex tex="\ln g" />{" "}
        adds up. By step 2 it is a line, so <Tex tex="g(x) = c^{\,x}" />.
      </li>
      <li>
        <b>The signs.</b> Priority needs <Tex tex="k > 0" />, and a <var>g</var> that strictly rises needs{" "}
        <Tex tex="c > 1" />. So <Tex tex="v = k \cdot a_\text{in} \cdot c^{\,a_\text{out}}" />.
      </li>
    </ol>
  </section>
);
