#include "ui/screens/replays/wording.hpp"

#include <fmt/chrono.h>

#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::replays {
namespace {

/// Such a hero is no installed card, so only its id is known. Its seat already has its name.
bool is_hero_of_a_run(const JournalSummary& summary, std::size_t seat, const CardStore& cards) {
    const DeckLabel& deck = summary.decks[seat];
    return summary.header.is_in_series && cards.hero_name(deck, Language::english) == deck.hero;
}

}  // namespace

std::string players_text(const JournalHeader& header, const Catalogue& catalogue) {
    const std::vector<std::string> names = names_in(header, header.players.size(), catalogue);
    if (names.size() == 2)
        return catalogue.say("replays.versus", {{"first", names[0]}, {"second", names[1]}});
    std::string list;
    for (const std::string& name : names) add_to_list(catalogue, list, name);
    return list;
}

std::string game_text(const JournalHeader& header, const Catalogue& catalogue) {
    const std::string key = "game." + header.game;
    return catalogue.has(key) ? catalogue.say(key) : clean_line(header.game, max_name_length);
}

std::string result_text(const JournalHeader& header, const std::optional<Outcome>& outcome,
                        const Catalogue& catalogue) {
    if (!outcome) return catalogue.say("replays.unfinished");
    // A game that has no winners has its own word for its end.
    const std::string own_end = "game." + header.game + ".over";
    if (outcome->winners.empty())
        return catalogue.say(catalogue.has(own_end) ? own_end : "result.draw");
    const std::vector<std::string> names = names_in(header, max_seats, catalogue);
    std::string winners;
    for (const Seat seat : outcome->winners) {
        if (index_of(seat) < names.size())
            add_to_list(catalogue, winners, names[index_of(seat)], "result.between_names");
    }
    return catalogue.count("result.won_by", static_cast<int>(outcome->winners.size()),
                           {{"player", winners}});
}

std::string length_text(const JournalSummary& summary, const Catalogue& catalogue) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(summary.length).count();
    const std::string time =
        seconds < 60 ? catalogue.count("replays.seconds", static_cast<int>(seconds))
                     : catalogue.count("replays.minutes", static_cast<int>((seconds + 30) / 60));
    return dotted({summary.turn > 0 ? catalogue.count("replays.turns", summary.turn) : "",
                   seconds > 0 ? time : ""},
                  catalogue);
}

std::string date_text(const JournalFile& file) {
    return fmt::format("{:%Y-%m-%d %H:%M}",
                       local_time(std::chrono::system_clock::to_time_t(file.date)));
}

std::string dotted(const std::vector<std::string>& parts, const Catalogue& catalogue) {
    std::string list;
    for (const std::string& part : parts) {
        if (!part.empty()) add_to_list(catalogue, list, part, "room.dot");
    }
    return list;
}

std::string decks_text(const JournalSummary& summary, const Games& games,
                       const Catalogue& catalogue) {
    const CardStore* cards = games.find_cards(summary.header.game);
    const std::vector<DeckLabel>& decks = summary.decks;
    if (cards == nullptr || decks.size() != 2 || decks[0].hero.empty() || decks[1].hero.empty())
        return {};
    if (is_hero_of_a_run(summary, 1, *cards)) return cards->deck_name(decks[0], catalogue);
    return catalogue.say("replays.versus", {{"first", cards->deck_name(decks[0], catalogue)},
                                            {"second", cards->deck_name(decks[1], catalogue)}});
}

std::string hero_and_deck_text(const JournalSummary& summary, std::size_t seat, const Games& games,
                               const Catalogue& catalogue) {
    const CardStore* cards = games.find_cards(summary.header.game);
    if (cards == nullptr || seat >= summary.decks.size() || is_hero_of_a_run(summary, seat, *cards))
        return {};
    const DeckLabel& deck = summary.decks[seat];
    return dotted({deck.id.empty() ? "" : cards->deck_name(deck, catalogue),
                   cards->hero_name(deck, catalogue.language())},
                  catalogue);
}

std::string size_text(std::uintmax_t bytes) {
    const auto megabytes = static_cast<double>(bytes) / 1e6;
    if (megabytes < 1) return fmt::format("{} kB", (bytes + 999) / 1000);
    return megabytes < 1000 ? fmt::format("{:.1f} MB", megabytes)
                            : fmt::format("{:.1f} GB", megabytes / 1000);
}

}  // namespace cardhall::ui::replays
