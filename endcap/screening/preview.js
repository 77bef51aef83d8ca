"use strict";
// Catalogue text reaches the page only as text nodes and values, never as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const records = ([columns, ...rows]) => rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])));
const channels = records(data.channels);
const products = records(data.products);
const images = new Map(data.images);
const members = new Map(channels.map((channel) => [channel, []]));
const channelOf = new Map(channels.map((channel) => [channel.channel_id, channel]));
products.forEach((product) => members.get(channelOf.get(product.channel_id)).push(product));
const views = new Map(); // The elements of each channel and product.
let current = null;
let currentProduct = null;

// Edits: one stored item a cell, so that two tabs never undo each other's work.

const unstored = new Map();
const cellKey = (row, column) => [data.storageKey, row.channel_id, row.product_key ?? "", column].join(":");

function stored(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
    notify("This browser won't remember your decisions. Save the sheets before you leave the page.");
  }
}

const EDITABLE = ["decision", "own_title", "note"];
const cell = (row, column) => (EDITABLE.includes(column) ? stored(cellKey(row, column)) : null) ?? row[column];
const UNSAVED = `${data.storageKey}:unsaved`;

function edit(row, column, value) {
  store(cellKey(row, column), value);
  store(UNSAVED, "yes");
  paint(channelOf.get(row.channel_id));
  paintProgress();
}

function toggle(row, decision) {
  const undone = row.product_key && row.decision === "keep" ? "keep" : "";
  edit(row, "decision", cell(row, "decision") === decision ? undone : decision);
}

function download(name, [columns], rows) {
  const asText = (value) => (/^(\s*[=+\-@]|[\t\r])/.test(value) ? `'${value}` : value);
  const quoted = (value) => (/[",\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row, column)))];
  const text = lines.map((line) => `${line.map(asText).map(quoted).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  element("a", { href, download: name }).click();
}

function save() {
  download("channels.csv", data.channels, channels);
  download("products.csv", data.products, products);
  store(UNSAVED, "");
  paintProgress();
  notify(
    `Move both downloads, channels.csv and products.csv, into data/screening/${data.round}/ and run endcap publish. ` +
      "If you edited the sheets there too, keep both copies, under any names: their decisions are combined.",
  );
}

// Drawing

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const span = (className, text) => text && element("span", { className }, text);
const button = (className, label, onclick) => element("button", { className, onclick }, label);
const isRemote = (address) => /^https?:/i.test(address);
const hue = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 7);

function notify(message) {
  Object.assign(byId("notice"), { textContent: message, hidden: false });
}

function showImage(product) {
  const { picture } = views.get(product);
  const image = element("img", { alt: "", loading: "lazy", onerror: () => image.remove() });
  image.onload = () => image.classList.add("loaded");
  image.src = images.get(product.product_id);
  picture.append(image);
}

function drawBadge(product, channel) {
  if (product.status === "added") return span("badge added", "Added");
  if (data.primary[channel.channel_id] === product.product_id) return span("badge", "Lead product");
  return product.score && product.score < data.weakScore && span("badge weak", "Weak match");
}

function drawProduct(product, channel) {
  const picture = element("div", { className: "picture" }, span("kind", product.kind));
  const actions = element(
    "div",
    { className: "actions" },
    button("pin", "Pin", () => toggle(product, "pin")),
    button("drop", "Drop", () => toggle(product, "drop")),
  );
  const card = element(
    "article",
    { className: "product", title: `${product.title}\n${product.reason}` },
    picture,
    drawBadge(product, channel),
    actions,
    element("h3", {}, product.title),
    element("p", {}, span("price", product.price), span("brand", product.brand)),
  );
  card.addEventListener("click", () => select(channel, product));
  views.set(product, { card, picture });
  if (images.has(product.product_id) && !isRemote(images.get(product.product_id))) showImage(product);
  return card;
}

function drawField(channel, column, placeholder) {
  const field = element("input", { placeholder, ariaLabel: placeholder, className: column });
  field.addEventListener("input", () => edit(channel, column, field.value));
  return field;
}

function drawChannel(channel) {
  const view = {
    heading: element("h2"),
    context: element("p", { className: "context" }),
    facts: element("p", { className: "facts" }),
    own_title: drawField(channel, "own_title", "Your own title"),
    note: drawField(channel, "note", "Note"),
    link: button("", "", () => select(channel, null, true)),
    text: [channel.title, ...members.get(channel).flatMap((p) => [p.title, p.brand, p.kind, p.product_id])]
      .join("\n")
      .toLowerCase(),
  };
  const flags = [channel.status, channel.season, ...channel.flags.split("; ")].map((flag) => span("flag", flag));
  const details = element("div", { className: "details" }, view.facts, ...flags);
  view.section = element(
    "section",
    { id: channel.channel_id },
    element(
      "div",
      { className: "banner" },
      element("div", { className: "titles" }, view.heading, view.context, details),
      button("approve", "Approve", () => toggle(channel, "approve")),
      button("reject", "Reject", () => toggle(channel, "reject")),
    ),
    element("div", { className: "shelf" }, ...members.get(channel).map((product) => drawProduct(product, channel))),
    element("div", { className: "review" }, view.own_title, view.note),
  );
  view.section.style.setProperty("--hue", hue(channel.channel_id));
  view.section.addEventListener("click", () => channel !== current && select(channel));
  views.set(channel, view);
  byId("channels").append(view.section);
  byId("index").append(view.link);
}

function paint(channel) {
  const view = views.get(channel);
  const [title, ...context] = (cell(channel, "own_title").trim() || channel.title).split(" @ ");
  view.heading.textContent = view.link.textContent = title;
  view.context.textContent = context.join(" @ ");
  view.section.dataset.decision = view.link.dataset.decision = cell(channel, "decision");
  for (const column of ["own_title", "note"]) {
    if (view[column] !== document.activeElement) view[column].value = cell(channel, column);
  }
  let count = 0;
  for (const product of members.get(channel)) {
    const decision = cell(product, "decision");
    views.get(product).card.dataset.decision = decision;
    count += decision !== "drop";
  }
  const short = count < data.minProducts && `needs ${data.minProducts} to go live`;
  view.facts.textContent = [`${count} products`, channel.price_range, short].filter(Boolean).join("  ·  ");
}

function paintProgress() {
  const count = (decision) => channels.filter((channel) => cell(channel, "decision") === decision).length;
  byId("progress").textContent = `${count("approve")} approved · ${count("reject")} rejected · ${count("")} to decide`;
  document.querySelector("header").style.setProperty("--decided", `${100 - (100 * count("")) / channels.length}%`);
  byId("save").classList.toggle("unsaved", Boolean(stored(UNSAVED)));
}

function paintAll() {
  channels.forEach(paint);
  paintProgress();
}

// Moving about

const visible = () => channels.filter((channel) => !views.get(channel).section.hidden);

function select(channel, product = null, scroll = false) {
  document.querySelectorAll(".current").forEach((node) => node.classList.remove("current"));
  [current, currentProduct] = [channel ?? null, product];
  if (!current) return;
  const { section, link } = views.get(current);
  const card = product && views.get(product).card;
  [section, link, card].forEach((node) => node?.classList.add("current"));
  if (!scroll) return;
  link.scrollIntoView({ block: "nearest" });
  (card ?? section).scrollIntoView({ block: card ? "nearest" : "start" });
}

const step = (list, item, by) => list[Math.max(0, Math.min(list.length - 1, list.indexOf(item) + by))];
const moveChannel = (by) => select(step(visible(), current, by), null, true);
const moveProduct = (by) => select(current, step(members.get(current), currentProduct, by), true);

function decide(decision) {
  edit(current, "decision", decision);
  moveChannel(1);
}

function applyFilter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const wanted = byId("filter").value;
  for (const channel of channels) {
    const view = views.get(channel);
    const text = `${view.text}\n${cell(channel, "own_title").toLowerCase()}`;
    const matches = words.every((word) => text.includes(word));
    view.section.hidden = view.link.hidden = !matches || (wanted !== "all" && cell(channel, "decision") !== wanted);
  }
  byId("empty").hidden = visible().length > 0;
  select(visible()[0]);
  scrollTo(0, 0);
}

const KEYS = {
  arrowdown: () => moveChannel(1),
  arrowup: () => moveChannel(-1),
  arrowright: () => moveProduct(1),
  arrowleft: () => moveProduct(-1),
  j: () => moveChannel(1),
  k: () => moveChannel(-1),
  a: () => decide("approve"),
  r: () => decide("reject"),
  u: () => edit(current, "decision", ""),
  d: () => currentProduct && toggle(currentProduct, "drop"),
  p: () => currentProduct && toggle(currentProduct, "pin"),
  t: () => views.get(current).own_title.focus(),
  n: () => views.get(current).note.focus(),
  s: save,
  "/": () => byId("search").focus(),
};

function onKey(event) {
  const key = event.key.toLowerCase();
  if (event.target.matches("input, select")) {
    if ((key === "enter" || key === "escape") && !event.isComposing) event.target.blur();
    return;
  }
  if (!KEYS[key] || event.ctrlKey || event.metaKey || event.altKey || (!current && !"s/".includes(key))) return;
  event.preventDefault();
  if (event.repeat && !key.startsWith("arrow")) return; // A held key must not decide channels unseen.
  const box = current && views.get(current).section.getBoundingClientRect();
  const scrolledAway = box && (box.bottom < 120 || box.top > innerHeight - 120);
  if (scrolledAway && !"s/".includes(key)) {
    // Go to what is being looked at, and decide nothing yet.
    const seen = visible().find((channel) => views.get(channel).section.getBoundingClientRect().bottom > 160);
    select(seen ?? current, null, true);
  } else {
    KEYS[key]();
  }
}

channels.forEach(drawChannel);
paintAll();
select(channels.find((channel) => !cell(channel, "decision")) ?? channels[0], null, true);

const remote = products.filter((product) => isRemote(images.get(product.product_id) ?? ""));
const hosts = new Set(remote.map((product) => images.get(product.product_id).split("/")[2]));
Object.assign(byId("images"), {
  hidden: !remote.length,
  textContent: "Load images",
  title: `From ${[...hosts].slice(0, 5).join(", ")}`,
  onclick: () => {
    remote.forEach(showImage);
    byId("images").hidden = true;
  },
});
byId("save").onclick = save;
byId("search").oninput = applyFilter;
byId("filter").onchange = () => {
  applyFilter();
  byId("filter").blur();
};
byId("notice").onclick = () => (byId("notice").hidden = true);
addEventListener("keydown", onKey);
addEventListener("storage", paintAll);
