// A table's matches from deal to result, and what each viewer is told of them.

#include "engine/match/table.hpp"

#include <algorithm>

#include "engine/match/replay.hpp"

namespace cardhall {
namespace {

RandomKey key_for(const TableOptions& options, std::string_view purpose, std::uint32_t step = 0) {
    return options.seed ? RandomKey::from_seed(*options.seed + step, purpose) : RandomKey::fresh();
}

}  // namespace

Table::Table(std::shared_ptr<const Ruleset> ruleset, std::size_t seats, const TableOptions& options)
    : ruleset_(std::move(ruleset)),
      options_(options),
      bot_random_(key_for(options, "bots")),
      starter_random_(key_for(options, "starters")),
      chairs_(std::clamp(seats, ruleset_->fewest_seats(), ruleset_->most_seats())) {}

void Table::deal_if_ready() {
    if (!conduct_.is_paused && is_anyone_here() &&
        std::ranges::all_of(chairs_, &Player::is_ready, &Chair::player))
        deal();
}

void Table::deal() {
    if (in_play() || has_vacancy()) return;
    for (Chair& one : chairs_) {
        // The cards may have changed since a bot picked its deck.
        if (one.player.bot && ruleset_->why_not_enter(one.entry))
            one.entry = ruleset_->starter_entry(starter_random_);
    }
    deal_ = {.proof = {RandomKey::fresh(),
                       {chairs_.size(), std::nullopt},
                       {chairs_.size(), std::nullopt}},
             .ruleset = ruleset_,
             .rules = {std::string(ruleset_->game()), ruleset_->options(), cards_}};
    has_news_ = has_changed_ = true;
    if (!conduct_.proves_deals || options_.seed) return start_match();
    if (!is_anyone_here()) return go_on_with_deal();
    for (Chair& one : chairs_) {
        if (one.is_listening()) one.dealing = Dealing{.match = {options_.id, matches_ + 1}};
    }
}

void Table::take_share(Seat seat, const Share& share) {
    if (!deal_ || share.match != MatchId{options_.id, matches_ + 1}) return;
    std::optional<Seal>& pledge = deal_->proof.pledges.at(index_of(seat));
    if (!deal_->commitment && share.pledge) pledge = share.pledge;
    if (deal_->commitment && share.secret && pledge == pledge_of(*share.secret))
        deal_->proof.secrets.at(index_of(seat)) = share.secret;
    if (is_deal_answered()) go_on_with_deal();
}

bool Table::is_deal_answered() const {
    if (deal_->commitment) return deal_->proof.is_whole();
    return std::ranges::equal(
        chairs_, deal_->proof.pledges,
        [](const Chair& one, const auto& pledge) { return pledge || !one.is_listening(); });
}

void Table::go_on_with_deal() {
    if (deal_->commitment) return start_match();
    deal_->commitment = deal_->proof.commitment(deal_->rules.game, deal_->rules.options,
                                                deal_->ruleset->pool_hash(), entries());
    deal_->waited = {};
    has_news_ = true;
    if (is_deal_answered()) return start_match();
    for (Chair& one : chairs_) {
        if (one.is_listening()) one.dealing = {{options_.id, matches_ + 1}, deal_->commitment};
    }
}

void Table::start_match() {
    const Deal deal = *std::exchange(deal_, std::nullopt);
    for (Chair& one : chairs_) {
        one.player.is_ready = one.player.bot.has_value();
        one.lost_for = {};
        one.dealing.reset();
    }
    tell_roster();
    auto match = Match::start(
        *deal.ruleset,
        {.players = roster().players,
         .entries = entries(),
         .key = deal.commitment ? deal.proof.key() : key_for(options_, "match", matches_),
         .deal = deal.commitment ? std::optional(deal.proof) : std::nullopt,
         .packs = deal.rules.cards.packs,
         .is_practice = conduct_.is_practice,
         .id = conduct_.is_practice ? "" : RandomKey::fresh().to_text(),
         .first_decision =
             static_cast<DecisionId>(index_of(match_ ? match_->decision() : last_decision_) + 1),
         .journal_folder = options_.journal_folder,
         .journal_terms = options_.journal_terms});
    if (!match) return tell_everyone(Remark{match.error()});
    match_ = std::move(*match);
    played_ = deal.ruleset;
    played_rules_ = deal.rules;
    ++matches_;
    timer_ = {};
    told_unsaved_ = is_held_ = false;
    liberties_ = {};
    turned_to_.reset();
    for (std::size_t i = 0; i < chairs_.size(); ++i) {
        chairs_[i].was_dealt = true;
        tell(seat_at(i), started_for(Viewer::at(seat_at(i))));
    }
    if (is_watched_) public_notices_.emplace_back(started_for(Viewer::spectator()));
    announce_step();
}

bool Table::submit(Seat seat, const Intent& intent) {
    const auto refusal = !match_ || !chair(seat).was_dealt ? Message{"refusal.not_started"}
                         : is_held_ && is_running()        ? Message{"refusal.held"}
                         : chair(seat).player.has_stand_in ? Message{"refusal.stand_in"}
                                                           : match_->submit(seat, intent);
    if (refusal) {
        tell(seat, Refused{intent.decision, *refusal});
        return false;
    }
    if (!intent.is_automatic) {
        chair(seat).has_asked_to_undo = false;
        if (vote_ && vote_->told.asker == seat) end_vote(std::nullopt, seat);
    }
    announce_step();
    return true;
}

void Table::concede(Seat seat) {
    if (match_ && match_->concede(seat)) announce_step();
}

void Table::announce_step() {
    for (std::size_t i = 0; i < chairs_.size(); ++i) {
        const Viewer viewer = viewer_at(seat_at(i));
        if (is_listening(seat_at(i)))
            tell(seat_at(i), addressed(match_->update_for(viewer), viewer));
    }
    if (is_watched_) public_notices_.emplace_back(match_->update_for(Viewer::spectator()));
    follow_vote();
    go_on();
}

void Table::show_afresh() {
    const auto notices_for = [&](Viewer viewer) {
        return std::array<Notice, 2>{started_for(viewer),
                                     addressed(match_->catch_up(viewer, {}), viewer)};
    };
    for (std::size_t i = 0; i < chairs_.size(); ++i) {
        if (!is_listening(seat_at(i)) || !chairs_[i].was_dealt) continue;
        for (Notice& notice : notices_for(viewer_at(seat_at(i))))
            tell(seat_at(i), std::move(notice));
    }
    if (is_watched_)
        std::ranges::move(notices_for(Viewer::spectator()), std::back_inserter(public_notices_));
    go_on();
}

void Table::go_on() {
    has_news_ = true;
    if (const auto unsaved = match_->unsaved(); unsaved && !std::exchange(told_unsaved_, true))
        tell_everyone(Remark{{"remark.unsaved", {{"cause", unsaved->text}}}});
    start_timer();
    tell_countdown();
    ask_bot();
    if (is_running()) return;

    for (Chair& one : chairs_) {
        one.player.has_stand_in = one.is_lent = false;
        one.player.remedy = Remedy::wait;
    }
    tell_roster();
}

void Table::start_timer() {
    if (!is_running()) return;
    const bool is_response = match_->awaits_response();
    timer_.ask({*match_->to_act(), match_->turn(), is_response},
               is_response ? conduct_.times.response : conduct_.times.turn);
}

SavedTable Table::save() const {
    const bool has_journal = match_ && (is_running() || (match_->has_whole_journal() && !is_held_));
    const std::optional<Path> journal = has_journal ? match_->journal_path() : std::nullopt;
    return {{chairs_.begin(), chairs_.end()},
            matches_,
            played_rules_,
            journal ? journal->filename().string() : "",
            is_held_};
}

Result<> Table::restore(const SavedTable& saved, std::shared_ptr<const Ruleset> played) {
    if (saved.seats.size() != chairs_.size())
        return fail("the table has the wrong number of seats");
    matches_ = saved.matches;
    if (!saved.journal.empty()) {
        const Path path = options_.journal_folder.value_or(Path()) / Path(saved.journal).filename();
        const Result<std::string> bytes = read_journal_bytes(path, options_.journal_terms.seal);
        if (!bytes) return fail(bytes.error());
        const Result<Journal> journal = parse_journal(*bytes);
        if (!journal) return fail(path.string() + ": " + journal.error().text);
        Result<Match> match = rerun(*journal, *played);
        if (!match) return fail(path.string() + ": " + match.error().text);
        if (journal->header.entries.size() != chairs_.size())
            return fail(path.string() + ": it is of another table");
        match_ = std::move(*match);
        match_->resume(path, options_.journal_terms);
        const auto is_person = [](const SavedSeat& seat) {
            return !seat.player.bot && !seat.player.is_vacant();
        };
        is_held_ = is_running() && match_->is_sealed() &&
                   (saved.is_held || std::ranges::count_if(saved.seats, is_person) > 1);
        played_ = std::move(played);
        played_rules_ = saved.played;
        start_timer();
    }
    for (std::size_t i = 0; i < chairs_.size(); ++i) {
        chairs_[i] = {saved.seats[i]};
        Player& player = chairs_[i].player;
        if (!is_running()) player.has_stand_in = chairs_[i].is_lent = false;
        if (!player.bot && !player.is_vacant()) lose(seat_at(i), Absence::excused);
    }
    return {};
}

std::vector<Notice> Table::take_notices(Seat seat) {
    return std::exchange(chair(seat).notices, {});
}

std::optional<Dealing> Table::take_dealing(Seat seat) {
    return std::exchange(chair(seat).dealing, std::nullopt);
}

std::vector<Notice> Table::catch_up(Viewer viewer, Progress progress) const {
    std::vector<Notice> notices{roster()};
    // A newcomer to a seat is not shown its last holder's cards.
    if (!match_ || (viewer.seat && !chair(*viewer.seat).was_dealt)) return notices;
    const bool follows_on = progress.match == match_id() && match_->has_asked(progress.decision);
    if (!follows_on) notices.emplace_back(started_for(viewer));
    notices.emplace_back(
        addressed(match_->catch_up(viewer, follows_on ? progress.decision : DecisionId{}), viewer));
    if (conduct_.has_timer) notices.emplace_back(countdown());
    if (vote_ && viewer.seat) notices.emplace_back(vote_->told);
    return notices;
}

Started Table::started_for(Viewer viewer) const {
    return {match_id(), played_rules_, viewer, match_->recording().header().id};
}

Update Table::addressed(Update update, Viewer viewer) const {
    if (viewer.seat && (is_held_ || chair(*viewer.seat).player.has_stand_in)) {
        update.actions.clear();
        update.can_undo = false;
    }
    return update;
}

void Table::tell(Seat seat, Notice notice) {
    if (is_listening(seat)) chair(seat).notices.push_back(std::move(notice));
    has_news_ = true;
}

void Table::tell_everyone(const Notice& notice) {
    for (std::size_t i = 0; i < chairs_.size(); ++i) tell(seat_at(i), notice);
    if (is_watched_) public_notices_.push_back(notice);
}

void Table::tell_roster() {
    has_changed_ = true;
    tell_everyone(roster());
}

void Table::tell_countdown() {
    if (conduct_.has_timer && match_) tell_everyone(countdown());
}

}  // namespace cardhall
