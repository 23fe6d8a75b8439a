// The front door: what this is, and a way in for each kind of reader.
import type { JSX } from "preact";
import { lastAddress, screenOf } from "../../shell/router.ts";
import { ArrowsPicture, FarePicture, RowsPicture } from "./pictures.tsx";
import "./home.css";

interface WayProps {
  who: string;
  title: string;
  picture: JSX.Element;
  text: string;
  /** The first is the way in, and the others are short cuts. */
  links: [text: string, href: string][];
}

function Way({ who, title, picture, text, links }: WayProps): JSX.Element {
  return (
    <section class="card way">
      {picture}
      <h2>
        <small>{who}</small> {title}
      </h2>
      <p>{text}</p>
      <ul>
        {links.map(([text, href]) => (
          <li key={text}>
            <a href={href}>{text}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function Home(): JSX.Element {
  return (
    <article class="home">
      <h1>Who deserves the credit?</h1>
      <p class="lede">
        A <b>Shapley value</b> is a fair share of something that was done together. One formula splits a taxi fare among
        friends, a prediction among features, and a model’s accuracy among the rows that it learnt from.
      </p>
      <div class="columns">
        <Way
          who="For a student"
          title="Work one out by hand"
          picture={<FarePicture />}
          text="Start by splitting a fare. End by reading the SHAP plots of a real model, and knowing how they mislead."
          links={[
            ["Start the course", screenOf("learn", { step: "taxi" })],
            ["Skip to SHAP", screenOf("learn", { step: "shap" })],
            ["Glossary", "#/glossary"],
          ]}
        />
        <Way
          who="For a presenter"
          title="Show it live"
          picture={<ArrowsPicture />}
          text="Drag a training point, and watch what it does to each class. Every figure is also a slide that you can edit."
          links={[
            ["Explore CS-Shapley", screenOf("explore", { step: "stage" })],
            ["Present the course", screenOf("learn", { embed: "taxi", present: "" })],
            ["Lecture plans", "#/manual?page=teaching"],
          ]}
        />
        <Way
          who="For an analyst"
          title="Check your own table"
          picture={<RowsPicture />}
          text="Find the rows that help your model, that harm it, or that carry a wrong label. Your file stays on your machine."
          links={[
            ["Value a table", lastAddress.value.value ?? "#/value"],
            ["Test the methods", "#/compare"],
            ["Manual", "#/manual?page=valuing"],
          ]}
        />
      </div>
    </article>
  );
}
