// Trees of plain objects, patched into the page so that focus, typed text, scroll and animations outlast a redraw.
// All text goes in as text: nothing here parses markup.

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "style", "value", "checked", "mounted"]);

/**
 * An element, HTML or SVG. Children are trees, text, numbers or lists of them; null and booleans are left out.
 *
 * Props are attributes, and also:
 * - `class`: a string, a list, or an object of name: whether.
 * - `style`: an object of CSS properties, such as `{"--share": 0.5}`.
 * - `onclick` and the like: listeners.
 * - `value`, `checked`: set only when they differ from the last tree's.
 * - `key`: its identity among its siblings. A new key makes a new element, which starts its animations again.
 * - `mounted`: called with the element once it is first in the page.
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children: flattened(children, "", []) };
}

/** Without a key, a child is known by where it was written, so one that comes and goes does not disturb the rest. */
function flattened(children, path, into) {
  children.forEach((child, index) => {
    const place = `${path}.${index}`;
    if (Array.isArray(child)) flattened(child, place, into);
    else if (child === null || child === undefined || typeof child === "boolean" || child === "") return;
    else if (typeof child !== "object") into.push({ id: place, text: String(child) });
    else into.push({ ...child, id: `${child.tag} ${child.props.key === undefined ? place : `#${child.props.key}`}` });
  });
  return into;
}

export function classes(value) {
  if (Array.isArray(value)) return value.map(classes).filter(Boolean).join(" ");
  if (value && typeof value === "object") return Object.keys(value).filter((name) => value[name]).join(" ");
  return value || "";
}

const drawn = new WeakMap();

/** Make the container hold these trees. */
export function patch(container, ...trees) {
  const fresh = [];
  patchChildren(container, flattened(trees, "", []), fresh);
  for (const [element, mounted] of fresh) mounted(element);
}

function patchChildren(parent, trees, fresh) {
  const wanted = new Set(trees.map((tree) => tree.id));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id;
    if (wanted.has(id) && !kept.has(id)) kept.set(id, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const tree of trees) {
    const node = kept.get(tree.id) ?? create(parent, tree, fresh);
    kept.delete(tree.id);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    update(node, tree, fresh);
  }
}

function create(parent, { tag, props }, fresh) {
  if (!tag) return document.createTextNode("");
  const inSvg = tag === "svg" || (parent.namespaceURI === SVG && parent.localName !== "foreignObject");
  const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (props.mounted) fresh.push([element, props.mounted]);
  return element;
}

function update(node, tree, fresh) {
  const old = drawn.get(node)?.props ?? {};
  drawn.set(node, tree);
  if (!tree.tag) {
    if (node.data !== tree.text) node.data = tree.text;
    return;
  }
  const { props } = tree;
  for (const name of Object.keys({ ...old, ...props })) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), dispatch);
    else if (!NOT_ATTRIBUTES.has(name)) setAttribute(node, name, written(name, old[name]), written(name, props[name]));
  }
  for (const name of Object.keys({ ...old.style, ...props.style })) {
    if (old.style?.[name] !== props.style?.[name]) node.style.setProperty(name, props.style?.[name] ?? "");
  }
  patchChildren(node, tree.children, fresh);
  if (props.value !== old.value && node.value !== String(props.value ?? "")) node.value = props.value ?? "";
  if (props.checked !== old.checked) node.checked = Boolean(props.checked);
}

function dispatch(event) {
  const listener = drawn.get(event.currentTarget).props[`on${event.type}`];
  if (listener) listener(event);
}

/** As an attribute's text, or null for none. ARIA spells out true and false. */
function written(name, value) {
  if (name === "class") return classes(value) || null;
  if (typeof value === "boolean" && !name.startsWith("aria-")) return value ? "" : null;
  return value === null || value === undefined ? null : String(value);
}

function setAttribute(element, name, old, value) {
  if (value === old) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
