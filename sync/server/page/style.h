#pragma once

#include <string_view>

namespace orime::server {

/// The game's two themes. The page's content policy allows this text alone, by its hash.
inline constexpr std::string_view kPageStyle = R"css(
:root { color-scheme: light dark; --ground: #f3ecdf; --card: #fbf7ee; --border: #e2d8c3; --ink: #2b2622;
  --muted: #6b6455; --accent: #2f4f8f; --on-accent: #fff; --star: #b47c00; --paper: #c8442c; }
@media (prefers-color-scheme: dark) {
  :root { --ground: #1c1b20; --card: #27262e; --border: #383741; --ink: #f3ecdf; --muted: #aaa496;
    --accent: #f2b84b; --on-accent: #1c1b20; --star: #f2b84b; --paper: #d4513a; }
}
* { box-sizing: border-box; }
body { max-width: 80rem; margin: 0 auto; padding: 1.5rem 1rem; background: var(--ground); color: var(--ink);
  font: 1rem/1.45 Inter, system-ui, sans-serif; }
header { display: flex; flex-wrap: wrap; gap: .75rem 2rem; align-items: center; justify-content: space-between; }
h1 { margin: 0; font-size: 2rem; letter-spacing: -.02em; }
h1 span, h2 span { color: var(--muted); font-weight: 400; }
h2 { margin: 1.75rem 0 .75rem; font-size: 1.1rem; }
h3 { margin: 0; font-size: 1.2rem; }
p { margin: .15rem 0; color: var(--muted); }
nav { display: flex; flex: 0 1 26rem; gap: .15rem; }
nav a { display: grid; flex: 1; place-content: center; min-height: 2.75rem; border-radius: .6rem;
  color: var(--muted); font-size: .8rem; line-height: 1.2; text-align: center; text-decoration: none; }
nav a b { font-size: 1rem; }
nav a:hover { background: var(--border); }
nav a[aria-current] { background: var(--accent); color: var(--on-accent); }
.about { margin-top: .75rem; }
.about code { display: block; color: var(--ink); font-size: .85rem; overflow-wrap: anywhere; user-select: all; }
.cards { display: flex; flex-wrap: wrap; gap: 1rem; }
section { flex: 1 1 26rem; min-width: 0; padding: 1.25rem; border: 1px solid var(--border); border-radius: .9rem;
  background: var(--card); }
.puzzle { display: flex; justify-content: space-between; gap: 1rem; }
.target { flex: none; color: var(--paper); line-height: 0; }
table { width: 100%; margin-top: 1rem; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { color: var(--muted); font-size: .85rem; font-weight: 500; }
th, td { padding: .35rem 0 .35rem .6rem; text-align: right; white-space: nowrap; }
tr > :first-child { padding-left: 0; color: var(--muted); text-align: left; }
tr > :nth-child(2) { width: 100%; text-align: left; white-space: normal; }
.ranking td { border-top: 1px solid var(--border); }
.histogram th, .histogram td { padding-block: .1rem; }
.histogram svg { display: block; width: 100%; height: .8rem; fill: var(--accent); }
.track { fill: var(--border); }
.stars { color: var(--star); }
.empty { margin-top: 1rem; }
.pager { display: flex; margin-top: .75rem; }
.pager a { padding-block: .5rem; color: var(--accent); }
.pager > :not([rel=prev]) { margin-left: auto; }
footer { margin-top: 2rem; font-size: .85rem; }
@media (max-width: 30rem) {
  body { padding-inline: .6rem; }
  section { padding-inline: .8rem; }
  td { font-size: .9rem; }
  th { font-size: .75rem; }
  th, td { padding-left: .45rem; }
}
)css";

} // namespace orime::server
