// `cards rate`.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "app/cli/commands.hpp"
#include "app/shared/output.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/rating/wording.hpp"

namespace cardhall::app {
namespace {

namespace rating = duel::rating;

/// A bar has so many characters for the width of the tolerance, and reaches this far each way.
constexpr int bar_tolerance = 4;
constexpr int bar_reach = 16;

rating::Plan rating_plan(const Session& session) {
    const Arguments& arguments = session.arguments;
    rating::Plan plan{arguments.seed.value_or(0), arguments.rating_games,
                      arguments.worker_threads.value_or(std::thread::hardware_concurrency())};
    if (!is_terminal(stderr)) return plan;
    plan.on_progress = [&session](const rating::Report& so_far) {
        const std::string percent = std::to_string(std::lround(100 * so_far.done));
        write_text(stderr, '\r' + session.catalogue.say("rating.progress",
                                                        {{"percent", percent},
                                                         {"games", std::to_string(so_far.games)}}));
    };
    return plan;
}

void wipe_rating_progress() {
    if (is_terminal(stderr)) write_text(stderr, fmt::format("\r{:50}\r", ""));
}

void write_estimate(JsonWriter& out, const rating::Estimate& edge) {
    for (const auto& [key, value] :
         {std::pair("points", edge.points), {"low", edge.low()}, {"high", edge.high()}}) {
        out.key(key);
        out.real(value, 2);
    }
}

void write_rating(JsonWriter& out, const duel::Pool& pool, const rating::CardRating& card,
                  Language language) {
    const auto field = [&](std::string_view key) -> JsonWriter& {
        out.key(key);
        return out;
    };
    out.open_object();
    field("id").string(pool[card.card].id);
    field("name").string(pool[card.card].name(language));
    field("verdict").string(name_of(card.verdict()));
    field("sure").boolean(card.is_sure());
    write_estimate(out, card.edge);
    field("tolerance").real(card.tolerance, 2);
    field("cost").integer(card.cost);
    field("even_cost").raw(card.even_cost ? std::to_string(*card.even_cost) : "null");
    field("costs").open_array();
    for (const rating::CostEdge& tried : card.costs) {
        out.open_object();
        field("cost").integer(tried.cost);
        write_estimate(out, tried.edge);
        out.close_object();
    }
    out.close_array();
    field("drawn").real(card.drawn, 3);
    field("deck_wins").real(card.deck_wins, 3);
    field("decks").open_array();
    for (const Translated& deck : card.decks) out.string(deck.in(language));
    out.close_array();
    field("games").raw(std::to_string(card.games));
    out.close_object();
}

/// The figure, its margin, and a bar from the middle, with dots at the ends of what is fair.
std::string chart_row(const rating::Estimate& edge, double tolerance) {
    const auto length = static_cast<int>(std::clamp<long>(
        std::lround(edge.points / tolerance * bar_tolerance), -bar_reach, bar_reach));
    std::string bar;
    for (int place = -bar_reach; place <= bar_reach; ++place) {
        const bool is_filled = std::min(length, 0) <= place && place <= std::max(length, 0);
        bar += place == 0 ? '|' : is_filled ? '#' : std::abs(place) == bar_tolerance ? '.' : ' ';
    }
    return fmt::format("{:>5} ±{:<4.1f} {}", rating::signed_points(edge.points), edge.margin, bar);
}

Exit print_card_rating(const Session& session, duel::CardId id) {
    const duel::Pool& pool = *session.library.pool;
    const Catalogue& catalogue = session.catalogue;
    const auto card = rating::rate_card(session.library, id, rating_plan(session));
    wipe_rating_progress();
    if (!card) return session.report(at_place(pool[id].name(catalogue.language()), card.error()));
    if (session.arguments.json) {
        JsonWriter out;
        write_rating(out, pool, *card, catalogue.language());
        print_line(out.text());
        return Exit::success;
    }
    const rating::Explanation words = explain(catalogue, pool, *card);
    print_line(
        catalogue.say("rating.headline", {{"card", pool[card->card].name(catalogue.language())},
                                          {"verdict", verdict_words(catalogue, *card)}}));
    print_line(fmt::format("{}\n{}\n", words.effect, words.cost));
    for (const rating::CostEdge& tried : card->costs) {
        std::string row = chart_row(tried.edge, card->tolerance);
        row.erase(row.find_last_not_of(' ') + 1);
        print_line(fmt::format(
            "{} {}", catalogue.say("rating.at_cost", {{"cost", fmt::format("{:>2}", tried.cost)}}),
            row));
    }
    print_line('\n' + words.method);
    return Exit::success;
}

void print_chart(const Catalogue& catalogue, const duel::Pool& pool, const rating::Report& report) {
    std::string_view section;
    for (const rating::CardRating& card : report.ratings) {
        const duel::Definition& printed = pool[card.card];
        const std::string_view wanted =
            printed.type == duel::CardType::hero ? "rating.hero.legend" : "rating.card.legend";
        if (std::exchange(section, wanted) != wanted)
            print_line(catalogue.say(wanted, {{"tolerance", fmt::format("{}", card.tolerance)}}));
        std::string row =
            fmt::format("{:<26} {:>2}  {} {}", printed.name(catalogue.language()), card.cost,
                        chart_row(card.edge, card.tolerance), remark_on(catalogue, card));
        print_line(row.erase(row.find_last_not_of(' ') + 1));
    }
    print_line(summary_of(catalogue, report));
}

Exit print_pack_rating(const Session& session, const duel::Library& library,
                       const std::string& pack) {
    const duel::Pool& pool = *library.pool;
    const Language language = session.catalogue.language();
    const std::vector<duel::CardId> cards = rating::ratable_cards(pool, pack);
    if (cards.empty()) return session.report(at_place(pack, error_of("error.rating.no_cards")));
    const rating::Report report = rating::rate_cards(library, cards, rating_plan(session));
    wipe_rating_progress();
    for (const auto& [card, cause] : report.unrated)
        session.report(at_place(pool[card].name(language), cause));
    if (session.arguments.json) {
        JsonWriter out;
        out.open_object();
        out.key("pack");
        out.string(pack);
        out.key("games");
        out.raw(std::to_string(report.games));
        out.key("cards");
        out.open_array();
        for (const rating::CardRating& card : report.ratings)
            write_rating(out, pool, card, language);
        out.close_array();
        out.close_object();
        print_line(out.text());
    } else {
        print_chart(session.catalogue, pool, report);
    }
    return report.unrated.empty() ? Exit::success : Exit::failure;
}

/// It is rated among the installed packs, in place of any that has its id.
Exit rate_pack_at(const Session& session, const Path& path) {
    const Path& data = session.arguments.data_dir;
    const duel::Pack pack = duel::read_pack(path);
    std::vector<duel::Pack> packs = duel::read_installed_packs(session.assets, data);
    std::erase_if(packs, [&](const duel::Pack& other) { return other.id == pack.id; });
    packs.push_back(pack);
    const duel::CompiledPool compiled = duel::compile_pool(packs);
    for (const Error& problem : compiled.problems) {
        if (is_about(problem, path))
            session.report(error_of("error.set_aside", {{"cause", problem}}));
    }
    return print_pack_rating(session, duel::Library::around(compiled, session.assets, data),
                             pack.id);
}

Error nothing_to_rate(const Session& session, const std::string& name) {
    std::vector<std::string_view> names;
    names.reserve(session.library.packs.size());
    for (const duel::LoadedPack& pack : session.library.packs) names.emplace_back(pack.id);
    const duel::Pool& pool = *session.library.pool;
    for (const duel::CardId card : pool.card_ids()) {
        names.emplace_back(pool[card].name(session.catalogue.language()));
        names.emplace_back(pool[card].id);
    }
    return error_of("error.rating.unknown",
                    {{"name", name}, {"nearest", nearest_name(name, names)}});
}

}  // namespace

Exit run_cards_rate(const Session& session) {
    const std::string& name = session.arguments.name;
    const duel::Pool& pool = *session.library.pool;
    if (const duel::LoadedPack* pack = session.library.find_pack(name)) {
        return pack->standing == duel::PackStanding::off
                   ? rate_pack_at(session, pack->path)
                   : print_pack_rating(session, session.library, pack->id);
    }
    const std::vector<duel::CardId> cards = pool.called(name);
    if (cards.size() == 1) return print_card_rating(session, cards.front());
    if (cards.size() > 1) {
        return session.report(error_of(
            "error.rating.ambiguous",
            {{"name", name}, {"first", pool[cards[0]].id}, {"second", pool[cards[1]].id}}));
    }
    if (std::error_code ignored; std::filesystem::exists(name, ignored))
        return rate_pack_at(session, name);
    return session.report(nothing_to_rate(session, name));
}

}  // namespace cardhall::app
