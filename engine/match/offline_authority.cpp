#include "engine/match/offline_authority.hpp"

#include "engine/match/replay.hpp"
#include "engine/text/languages.hpp"

namespace cardhall {
namespace {

Result<Seat> person_among(std::span<const Player> players, std::size_t seats,
                          const Ruleset& ruleset) {
    const auto is_person = [](const Player& player) { return !player.bot; };
    if (players.size() != seats || seats < ruleset.fewest_seats() || seats > ruleset.most_seats() ||
        std::ranges::count_if(players, is_person) != 1)
        return fail("practice is for one person, with a bot in each other seat");
    return seat_at(
        static_cast<std::size_t>(std::ranges::find_if(players, is_person) - players.begin()));
}

}  // namespace

OfflineAuthority::OfflineAuthority(SharedRuleset ruleset, std::size_t seats, Seat person,
                                   const TableOptions& options)
    : ruleset_(std::move(ruleset)),
      journal_folder_(options.journal_folder),
      table_(ruleset_, seats, options),
      person_(person),
      facing_(person) {
    table_.set_policy({.is_practice = true});
}

OfflineAuthority::OfflineAuthority(SharedRuleset ruleset, const std::vector<Entrant>& entrants,
                                   const TableOptions& options)
    : OfflineAuthority(std::move(ruleset), entrants.size(), Seat{0}, options) {
    for (const Entrant& entrant : entrants) {
        const auto seat = table_.sit(entrant);
        if (!seat) failure_ = seat.error();
        // A bot is ready at once, and the last of them starts the match.
        if (seat && !entrant.bot) failure_ = table_.set_ready(*seat, true);
        if (failure_) return;
    }
    if (table_.has_vacancy()) failure_ = Message{"refusal.seat_count"};
}

OfflineAuthority::Made OfflineAuthority::resume(SharedRuleset ruleset, const Journal& journal,
                                                const Path& path, const TableOptions& options) {
    const std::size_t seats = journal.header.entries.size();
    const Result<Seat> person = person_among(journal.header.players, seats, *ruleset);
    if (!person) return fail(person.error());
    Result<Match> match = rerun(journal, *ruleset);
    if (!match) return fail(match.error());
    match->resume(path);
    std::unique_ptr<OfflineAuthority> authority(
        new OfflineAuthority(std::move(ruleset), seats, *person, options));
    if (journal.header.position != RawJson{})
        authority->origin_ = {Recording(journal.header), 0, journal.header.players};
    authority->table_.take_up(std::move(*match));
    return authority;
}

OfflineAuthority::Made OfflineAuthority::branch(SharedRuleset ruleset, Recording origin,
                                                std::size_t step, std::vector<Player> players,
                                                const TableOptions& options) {
    const Result<Seat> person = person_among(players, origin.seats(), *ruleset);
    if (!person) return fail(person.error());
    std::unique_ptr<OfflineAuthority> authority(
        new OfflineAuthority(std::move(ruleset), players.size(), *person, options));
    authority->origin_ = {std::move(origin), step, std::move(players)};
    if (const Result<> started = authority->start_from_origin(); !started)
        return fail(started.error());
    return authority;
}

Result<> OfflineAuthority::start_from_origin() {
    const DecisionId last = table_.match() != nullptr ? table_.match()->decision() : DecisionId{};
    Result<Match> match = cardhall::branch(
        origin_->recording, origin_->step, *ruleset_,
        {origin_->players, static_cast<DecisionId>(index_of(last) + 1), journal_folder_});
    if (!match) return fail(match.error());
    table_.take_up(std::move(*match));
    return {};
}

void OfflineAuthority::ask_rematch() {
    if (table_.in_play()) return;
    if (!origin_) return static_cast<void>(table_.set_ready(person_, true));
    if (const Result<> started = start_from_origin(); !started)
        failure_ = because("refusal.bad_position", started.error());
}

void OfflineAuthority::follow_seat_to_act() {
    const std::optional<Seat> seat = table_.match()->to_act();
    if (!seat || seat == facing_) return;
    const Update update = table_.match()->standing(Viewer::at(*seat));
    if (!ruleset_->can_only_pass(update)) return table_.turn_to(*seat);
    table_.submit(*seat, {update.decision, update.actions.front(), true});
}

std::vector<Notice> OfflineAuthority::take_notices() {
    std::vector<Notice> notices = table_.take_notices(facing_);
    for (std::size_t i = 0; notices.empty() && i < table_.roster().players.size(); ++i) {
        notices = table_.take_notices(seat_at(i));
        if (!notices.empty()) facing_ = seat_at(i);
    }
    return notices;
}

std::vector<Notice> OfflineAuthority::poll() {
    std::vector<Notice> notices = take_notices();
    if (notices.empty() && !is_watching_) {
        const auto elapsed =
            std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - ticked_at_);
        ticked_at_ += elapsed;
        table_.tick(elapsed);
        if (rights().plays_all) follow_seat_to_act();
        notices = take_notices();
    }
    if (const std::optional<Message> failure = std::exchange(failure_, std::nullopt)) {
        notices.emplace_back(Status{ConnectionState::closed, *failure});
    }
    return notices;
}

}  // namespace cardhall
