#include "engine/room/field.hpp"

#include "engine/core/fields.hpp"
#include "engine/core/hash.hpp"

namespace cardhall {
namespace {

/// A room never has so many people.
constexpr std::uint32_t first_bot_id = 1'000'000'000;
constexpr std::size_t most_in_a_round_robin = 4;

/// Nothing unless both are bots.
std::optional<Playout> playout_of(const Tournament& tournament, const Pairing& pairing,
                                  std::span<const RawJson> entries) {
    Playout playout{
        .seed = hash_after(tournament.rounds.size(), tournament.origin_id + to_json(pairing).text)};
    for (const PersonId id : {pairing.first, *pairing.second}) {
        const Contestant* contestant = tournament.find(id);
        const std::size_t seat = index_of(seat_of_bot(id));
        if (contestant == nullptr || !contestant->bot || seat >= entries.size())
            return std::nullopt;
        playout.bots.push_back(std::min(*contestant->bot, BotLevel::normal));
        playout.entries.push_back(entries[seat]);
    }
    return playout;
}

}  // namespace

PersonId bot_id_for(Seat seat) {
    return static_cast<PersonId>(first_bot_id + index_of(seat));
}

Seat seat_of_bot(PersonId id) {
    return seat_at(index_of(id) - first_bot_id);
}

std::optional<Tournament> tournament_of(const TournamentField& field,
                                        std::span<const Contestant> contestants,
                                        RandomStream& random) {
    Tournament tournament{
        .plan = {.game = field.game, .options = field.options, .best_of = field.best_of}};
    for (std::size_t i = 0; i < contestants.size(); ++i) {
        if (field.entries.at(i) != RawJson{}) tournament.contestants.push_back(contestants[i]);
    }
    for (Contestant& one : tournament.contestants) {
        if (one.bot) one.name = "Bot";
    }
    if (tournament.contestants.size() <= most_in_a_round_robin)
        tournament.plan.format = Format::round_robin;
    return tournament.start(random) ? std::nullopt : std::optional(std::move(tournament));
}

Ruling ruling_of(const Outcome& outcome) {
    if (outcome.winners.size() != 1) return Ruling::draw;
    return outcome.winners[0] == Seat{0} ? Ruling::first : Ruling::second;
}

std::string contestant_name(const Tournament& tournament, PersonId id, const Catalogue& catalogue) {
    const Contestant* contestant = tournament.find(id);
    if (contestant == nullptr) return "?";
    if (!contestant->bot) return contestant->name;
    const auto bots_up_to = [&](PersonId last) {
        return std::ranges::count_if(tournament.contestants, [&](const Contestant& one) {
            return one.bot && one.id <= last;
        });
    };
    const bool is_alone = bots_up_to(bot_id_for(seat_at(max_seats))) == 1;
    return catalogue.name("bot", *contestant->bot) +
           (is_alone ? "" : ' ' + std::to_string(bots_up_to(id)));
}

bool BotPairings::tick(Tournament& tournament, const std::function<SharedRuleset()>& ruleset,
                       std::span<const RawJson> entries) {
    if (is_busy()) {
        if (game_.wait_for(Millis{}) != std::future_status::ready) return false;
        const Ruling ruling = game_.get();
        // A director may have settled it meanwhile.
        const Pairing* pairing = tournament.find(pairing_);
        if (pairing == nullptr || *pairing != before_) return false;
        tournament.record(pairing_, ruling);
        return true;
    }
    for (const PairingId id : tournament.open_pairings()) {
        const std::optional<Playout> playout =
            playout_of(tournament, *tournament.find(id), entries);
        if (!playout) continue;
        pairing_ = id;
        before_ = *tournament.find(id);
        game_ = std::async(std::launch::async, [rules = ruleset(), game = *playout] {
            const auto played = rules ? rules->play_out(game) : Result<PlayoutResult>();
            return played ? ruling_of(played->outcome) : Ruling::neither;
        });
        break;
    }
    return false;
}

}  // namespace cardhall
