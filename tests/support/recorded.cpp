#include "tests/support/recorded.hpp"

#include <stdexcept>

#include "engine/core/json_writer.hpp"

namespace cardhall::test {

Match practice_match(const Ruleset& ruleset, const Path& folder, std::uint64_t seed,
                     const RawJson& entry) {
    RandomStream random(RandomKey::from_seed(seed, "starters"));
    MatchSetup setup{.players = {{"Ana 安娜"}, {"Easy bot", BotLevel::easy}},
                     .key = RandomKey::from_seed(seed, "match"),
                     .is_practice = true,
                     .journal_folder = folder};
    while (setup.entries.size() < setup.players.size())
        setup.entries.push_back(entry == RawJson{} ? ruleset.starter_entry(random) : entry);
    return Match::start(ruleset, setup).value();
}

Match bots_match(const Ruleset& ruleset, const std::vector<BotLevel>& bots, std::uint64_t seed,
                 const SearchBudget& budget) {
    RandomStream random(RandomKey::from_seed(seed, "bots"));
    MatchSetup setup{.key = RandomKey::from_seed(seed, "match"), .is_practice = true};
    for (const BotLevel bot : bots) {
        setup.players.push_back({"Bot", bot});
        setup.entries.push_back(ruleset.starter_entry(random));
    }
    Match match = Match::start(ruleset, setup).value();
    while (const std::optional<Seat> seat = match.to_act()) {
        const Update update = match.standing(Viewer::at(*seat));
        const std::size_t pick =
            ruleset.choose(bots[index_of(*seat)], update, random.next_key(), budget).value();
        if (match.submit(*seat, {match.decision(), update.actions[pick]}))
            throw std::logic_error("a legal move was refused");
    }
    return match;
}

void play_at_random(Match& match, std::size_t moves) {
    RandomStream random(RandomKey::from_seed(index_of(match.decision()), "moves"));
    for (std::size_t made = 0; match.to_act() && (made < moves || match.to_act() != Seat{0});
         ++made) {
        const Seat seat = *match.to_act();
        const std::vector<RawJson> legal = match.standing(Viewer::at(seat)).actions;
        match.set_time(match.time() + Millis(1000));
        if (match.submit(seat, {match.decision(), legal[random.below(legal.size())]}))
            throw std::logic_error("a legal move was refused");
    }
}

RawJson board_of(const RawJson& view) {
    return to_raw(*parse_json(view.text).value().find("board"));
}

}  // namespace cardhall::test
