#include "sync/server/page/page.h"

#include <algorithm>

#include <QDate>
#include <QLocale>

#include "generator/modes/registry.h"
#include "geometry/figure/svg.h"
#include "sync/protocol/crypto.h"
#include "sync/server/page/html.h"
#include "sync/server/page/style.h"
#include "sync/server/rules/dailies.h"

namespace orime::server {
namespace {

using protocol::Ranking;
using std::chrono::days;

constexpr int kRows = 20;
constexpr int kTargetPixels = 132;
constexpr days kDaysAround{2};

/// In English, like the rest of the page, whatever the server's locale.
std::string written(Date date, const char* format) {
    const QDate day = QDate(1970, 1, 1).addDays(date.time_since_epoch().count());
    return QLocale::c().toString(day, QString::fromLatin1(format)).toStdString();
}

/// The rows that the page shows of one ranking.
struct Excerpt {
    Excerpt(const PageView& view, const char* kind, Mode mode)
        : date(view.date),
          table(kind + ("-" + std::string(nameOf(mode)))),
          offset(table == view.table ? view.offset : 0) {}

    Date date;
    std::string table;
    int offset;
};

Html playersOf(const Ranking& ranking) {
    return Html::of("{} {}", ranking.players, ranking.players == 1 ? "player" : "players");
}

Html targetOf(const Goal& goal) {
    const SvgStyle style{
        .front = "currentColor",
        .back = "#f5d9a0",
        .target = "currentColor",
        .dyes = {"#c9374a", "#2f6fc4", "#e0a622", "#1e8f69", "#8a52b8", "#6fd0dc", "#f2a0bd", "#6b4a35"},
        .glyph = "#fdf6f0",
        .edge = "#2b262288"};
    return Html::of(R"(<div class="target" role="img" aria-label="The target">{}</div>)",
                    Html::trusted(svgOf(goal.figure(), style, kTargetPixels)));
}

Html histogramOf(const Ranking& ranking) {
    constexpr std::array<const char*, protocol::kBars> labels{"Par", "+1 fold", "+2 folds", "+3 or more",
                                                              "With hints"};
    const auto bars = ranking.bars();
    const std::int64_t longest = std::max<std::int64_t>(std::ranges::max(bars), 1);
    Html rows;
    for (int bar = 0; bar < protocol::kBars; ++bar) {
        rows += Html::of(R"(<tr><th scope="row">{}</th><td><svg aria-hidden="true">)"
                         R"(<rect class="track" width="100%" height="100%" rx="4"/>)"
                         R"(<rect width="{}%" height="100%" rx="4"/></svg></td><td>{}</td></tr>)",
                         labels[bar], (100 * bars[bar] + longest - 1) / longest, bars[bar]);
    }
    return Html::of(R"(<table class="histogram" aria-label="Players by result">{}</table>)", rows);
}

Html resultOf(Score score, int par) {
    const int stars = score.stars(par);
    Html marks;
    for (int star = 0; star < kMaxStars; ++star) {
        marks += star < stars ? "★" : "☆";
    }
    return Html::of(
        R"(<td>{}</td><td>{}</td><td class="stars"><span role="img" aria-label="{} of {}">{}</span></td>)",
        score.folds, score.hints, stars, kMaxStars, marks);
}

Html tableOf(const Ranking& ranking) {
    if (ranking.entries.empty()) {
        return Html::of(R"(<p class="empty">{}</p>)",
                        ranking.players == 0 ? "Nobody yet." : "Nobody this far down.");
    }
    Html rows;
    for (const protocol::Entry& entry : ranking.entries) {
        rows += Html::of("<tr><td>{}</td><td>{}</td>{}</tr>\n", entry.rank, entry.alias,
                         ranking.par ? resultOf(entry.score, *ranking.par)
                                     : Html::of("<td>{}</td>", entry.rating.value_or(entry.points)));
    }
    return Html::of(R"(<table class="ranking"><tr><th>#</th><th>Player</th>{}</tr>{}</table>)",
                    ranking.par
                        ? Html::of("<th>Folds</th><th>Hints</th><th>Stars</th>")
                        : Html::of("<th>{}</th>", ranking.entries.front().rating ? "Rating" : "Points"),
                    rows);
}

/// Links to the rows before and after those shown.
Html pagerOf(const Ranking& ranking, const Excerpt& shown) {
    const auto link = [&](int offset, const char* relation, const char* text) {
        return Html::of(R"(<a rel="{}" href="?date={}&amp;table={}&amp;offset={}#{}">{}</a>)", relation,
                        toString(shown.date), shown.table, offset, shown.table, text);
    };
    const int next = shown.offset + kRows;
    Html links;
    if (shown.offset > 0) {
        links += link(std::max(shown.offset - kRows, 0), "prev", "‹ Higher places");
    }
    if (next < ranking.players) {
        links += next <= protocol::kMaxOffset ? link(next, "next", "Lower places ›")
                                              : Html::of("<span>and {} more</span>", ranking.players - next);
    }
    return links.markup().empty() ? Html() : Html::of(R"(<p class="pager">{}</p>)", links);
}

Html dailyCard(Store& store, const PageView& view, Mode mode) {
    const Excerpt shown(view, "daily", mode);
    const Ranking ranking = dailyRanking(store, view.date, mode, {kRows, shown.offset});
    return Html::of(
        R"(<section id="{}"><div class="puzzle"><div><h3>{}</h3><p>par {} · {}</p></div>{}</div>{}{}{}</section>)",
        shown.table, traitsOf(mode).title, *ranking.par, playersOf(ranking),
        targetOf(*dailyPuzzle(view.date, mode).goal), histogramOf(ranking), tableOf(ranking),
        pagerOf(ranking, shown));
}

Html plainCard(Mode mode, const Ranking& ranking, const Excerpt& shown) {
    return Html::of(R"(<section id="{}"><h3>{}</h3><p>{}</p>{}{}</section>)", shown.table,
                    traitsOf(mode).title, playersOf(ranking), tableOf(ranking), pagerOf(ranking, shown));
}

Html pointsCard(Store& store, const PageView& view, Mode mode) {
    const Excerpt shown(view, "points", mode);
    return plainCard(mode, store.pointsRanking(mode, protocol::weekOf(view.date), {kRows, shown.offset}),
                     shown);
}

Html ratingCard(Store& store, const PageView& view, Mode mode) {
    const Excerpt shown(view, "rating", mode);
    return plainCard(mode, store.ratingRanking(mode, {kRows, shown.offset}), shown);
}

/// Five days about the one shown, and a step of a week to either side.
Html daysAround(Date shown, Date newest) {
    const auto link = [&](Date date, const Html& face) {
        return Html::of(R"(<a href="?date={}" aria-label="{}"{}>{}</a>)", toString(date),
                        written(date, "dddd d MMMM"),
                        date == shown ? Html::of(R"( aria-current="date")") : Html(), face);
    };
    const Date last = std::min(shown + kDaysAround, newest);
    Html links = link(shown - std::chrono::weeks(1), Html::of("<b>«</b>"));
    for (Date date = last - 2 * kDaysAround; date <= last; date += days(1)) {
        links += link(date, Html::of("{}<b>{}</b>", written(date, "ddd"), written(date, "d")));
    }
    if (last < newest) {
        links += link(std::min<Date>(shown + std::chrono::weeks(1), newest), Html::of("<b>»</b>"));
    }
    return links;
}

Html howToJoin(Store& store, const std::string& address) {
    const bool needsCode = !store.setting(Setting::JoinCodeHash).empty();
    return Html::of(
        R"(<p class="about">These are rankings of <b>Orime</b>, a paper-folding puzzle. To join{}, choose
<b>Online</b> in the game, then <b>Rankings</b>, and paste {}</p>)",
        needsCode ? ", ask the host for the join code" : "",
        address.empty() ? Html("this site’s address, as the host gives it out.")
                        : Html::of("this address: <code>{}</code>", address));
}

std::string contentPolicy() {
    return "default-src 'none'; style-src 'sha256-" + protocol::toBase64(protocol::sha256(kPageStyle)) +
           "'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
}

} // namespace

Response rankingsPage(Store& store, const std::string& address, const PageView& view, protocol::Time now) {
    const Date date = view.date;
    const Date newest = protocol::newestDate(now);
    if (date > newest) {
        throw protocol::Problem(protocol::Code::NotFound, toString(date) + " has not begun anywhere");
    }
    const Date week = protocol::weekOf(date);
    const std::string title = store.setting(Setting::Title);
    Html dailies;
    Html points;
    Html ratings;
    for (const Mode mode : kModes) {
        dailies += dailyCard(store, view, mode);
        points += pointsCard(store, view, mode);
        ratings += ratingCard(store, view, mode);
    }
    const Html page = Html::of(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}Orime rankings, {}</title>
<style>{}</style>
</head>
<body>
<header><h1>{} <span>rankings</span></h1><nav aria-label="Days">{}</nav></header>
<main>
{}
<h2>{}</h2>
<div class="cards">{}</div>
<h2>Ranked points, week of {}</h2>
<div class="cards">{}</div>
<h2>Ratings now <span>of those with {} ranked games or more</span></h2>
<div class="cards">{}</div>
</main>
<footer><p>The server has folded every result here again, move by move. That proves a legal solution by the holder
of a key, and no more: the solver is public, a daily’s hints are self-reported, and one person may hold many
keys.</p></footer>
</body>
</html>
)",
                               title.empty() ? "" : title + " · ", toString(date), Html::trusted(kPageStyle),
                               title.empty() ? "Orime" : title, daysAround(date, newest),
                               howToJoin(store, address), written(date, "dddd d MMMM yyyy"), dailies,
                               written(week, "d MMMM"), points, protocol::kGamesToBeListed, ratings);
    return {200,
            page.markup(),
            "text/html; charset=utf-8",
            {{"Content-Security-Policy", contentPolicy()}, {"Referrer-Policy", "no-referrer"}}};
}

} // namespace orime::server
