// The lessons are done in the playground. Here they can be chosen, searched, read through and printed.
import { readLesson } from "../../dist/src/lessons/read.js";
import { lessons } from "../playground/examples.js";
import { each, escaped, link } from "./html.js";
import { addressFrom, pathOf, sourcePathOf } from "./links.js";
import { addArticle, render } from "./markdown.js";

const lessonsOn = (site) =>
  lessons().map(({ name, project }) => ({
    ...readLesson(project.files["lesson.md"]),
    name,
    path: `lessons/${name}.html`,
    address: (address) => addressFrom(site, `lessons/${name}/lesson.md`, address),
  }));

const startButton = ({ name }) => link(`playground/index.html#lesson=${name}`, "Start the lesson", "button first");

/** Without hints or solutions, so that it can be handed out. */
function handoutOf(site, lesson) {
  const { name, title, introduction, main, start, steps, address } = lesson;
  const code = `\`\`\`\`${main.split(".").at(-1)}\n${start[main]}\`\`\`\``;
  const parts = steps.map((step, i) => `## ${i + 1}. ${step.title}\n\n${step.text}`);
  const text = [`# ${title}`, introduction, `You start with this in \`${main}\`:`, code, ...parts].join("\n\n");
  const { html, sections } = render(text, { address });
  const source = (file, label) => link(sourcePathOf(site, `lessons/${name}/${file}`), label, "button");
  const actions =
    startButton(lesson) + source("lesson.md", "With hints and solutions") + source("checks.ts", "Its checks");
  return { sections, html: html.replace("</h1>", `</h1><p class="actions">${actions}</p>`) };
}

function summaryOf(lesson) {
  const { title, introduction, steps, path, address } = lesson;
  return `<section><h2>${escaped(title)}</h2>
${render(introduction.split("\n\n")[0], { address }).html}
<p class="actions">${startButton(lesson)}${link(path, "Read or print it", "button")}</p>
<ol>${each(steps, (step) => `<li>${escaped(step.title.replaceAll("`", ""))}</li>`)}</ol></section>`;
}

export function addLessons(site) {
  const pages = lessonsOn(site);
  const side = { title: "Lessons", groups: [{ title: "Lessons", pages }] };
  for (const lesson of pages) addArticle(site, lesson.path, handoutOf(site, lesson), { side });
  site.page("lessons/index.html", {
    title: "Lessons",
    body: `<h1>Lessons</h1>
<p class="lead">Make a game in small steps, with nothing to install. After each step the engine plays your game, and tells you what it saw.
If you teach, see ${link(pathOf(site, "docs/teachers.md"), "the page for teachers")}.</p>
<div class="lessons">${each(pages, summaryOf)}</div>`,
  });
}
