#include "tests/rig/staged_table.hpp"

#include "tests/support/client.hpp"
#include "tests/support/games.hpp"
#include "ui/screens/match/match_view.hpp"

namespace cardhall::test {
namespace {

constexpr TableId staged_id{1};

PersonId person_in(Seat seat) {
    return static_cast<PersonId>(index_of(seat) + 1);
}

/// As much of a room's screen as a `MatchView` needs around it.
class StagedTableScreen final : public ui::Screen {
public:
    StagedTableScreen(ui::AppContext& app, std::unique_ptr<StagedTable> staged)
        : staged_(*staged),
          visit_{.authority = std::move(staged), .status = {ConnectionState::open}},
          view_(ui::match_view(app, staged_, &visit_)) {}

    void on(const ui::Gesture& gesture, ui::Time now) override { view_->on(gesture, now); }
    void on(ui::Command command, ui::Time now) override { view_->on(command, now); }
    bool back() override { return view_->back(); }
    bool tick(ui::Time now) override {
        const std::vector<RoomNotice> notices = staged_.poll_room();
        for (const RoomNotice& notice : notices) hear(notice, now);
        return view_->tick(now) || !notices.empty();
    }
    void draw(ui::Time now) override {
        view_->draw(now);
        if (view_->take_leave_request()) ++staged_.wishes_to_leave;
    }
    const ui::GameTable* table() const override { return view_->table(); }

private:
    void hear(const RoomNotice& news, ui::Time now) {
        if (const auto* seen = std::get_if<RoomSeen>(&news)) {
            visit_.you = seen->you;
            visit_.view = seen->view;
        } else if (const auto* chat = std::get_if<Chat>(&news)) {
            for (const ChatLine& line : chat->lines)
                visit_.chat.push_back({.said = line, .at = now});
        } else if (const auto* audit = std::get_if<Audit>(&news)) {
            visit_.audits[audit->match] = *audit;
        } else if (const auto* notice = std::get_if<Notice>(&news)) {
            if (const auto* status = std::get_if<Status>(notice)) visit_.status = *status;
            view_->hear(*notice, now);
        }
    }

    StagedTable& staged_;
    ui::RoomSession visit_;
    std::unique_ptr<ui::MatchView> view_;
};

}  // namespace

StagedTable::StagedTable(const Plan& plan, const duel::Library& library)
    : ruleset(ruleset_for(plan.game, {"{}"}, library).value()),
      table(ruleset, plan.seats, {.seed = 3, .id = staged_id}),
      viewer_(plan.viewer) {
    constexpr std::array names{"Ana", "Bo", "Cy", "Di"};
    table.set_policy({.has_timer = true});
    for (std::size_t i = 0; i < plan.seats; ++i) {
        const Seat seat = table.sit({names.at(i)}).value();
        room.people.push_back({person_in(seat), names.at(i), i == 0, true, staged_id, seat});
    }
    room.people.push_back({zoe, "Zoe", false, true, staged_id});
    room.tables.push_back(
        {.id = staged_id,
         .plan = {.game = std::string(ruleset->game()), .responses = plan.responses}});
    table.set_watched(true);
    if (plan.position == RawJson{}) {
        table.deal();
        return;
    }
    table.take_up(Match::start(*ruleset, {.players = table.roster().players,
                                          .entries = std::vector<RawJson>(plan.seats),
                                          .position = plan.position})
                      .value());
}

void StagedTable::ask(Request request) {
    asked.push_back(std::move(request));
    if (!viewer_.seat) return;
    const Request& wish = asked.back();
    const Seat seat = *viewer_.seat;
    std::optional<Message> refusal;
    if (const auto* intent = std::get_if<Intent>(&wish)) table.submit(seat, *intent);
    if (const auto* undo = std::get_if<request::Undo>(&wish)) table.undo(seat, undo->decision);
    if (const auto* answer = std::get_if<request::AnswerUndo>(&wish))
        table.answer_undo(seat, answer->agrees);
    if (std::holds_alternative<request::Concede>(wish)) table.concede(seat);
    if (std::holds_alternative<request::Ready>(wish)) refusal = table.set_ready(seat, true);
    if (const auto* away = std::get_if<request::Away>(&wish))
        refusal = table.lend(seat, away->is_away);
    if (const auto* call = std::get_if<request::CallBot>(&wish))
        refusal = table.apply(Remedy::call_bot, call->seat);
    if (const auto* claim = std::get_if<request::ClaimWin>(&wish))
        refusal = table.apply(Remedy::claim_win, claim->seat);
    if (refusal) throw std::logic_error("the client offered what is refused: " + refusal->key);
}

std::vector<RoomNotice> StagedTable::poll_room() {
    std::vector<RoomNotice> notices;
    if (!told_ || *told_ != room) {
        told_ = std::make_shared<const RoomView>(room);
        notices.emplace_back(RoomSeen{viewer_.seat ? person_in(*viewer_.seat) : zoe, told_});
    }
    for (RoomNotice& one : std::exchange(notices_, {})) notices.push_back(std::move(one));
    for (Notice& one :
         viewer_.seat ? table.take_notices(*viewer_.seat) : table.take_public_notices())
        notices.emplace_back(std::move(one));
    return notices;
}

void StagedTable::say(PersonId from, std::string text, std::optional<Emote> emote) {
    tell(Chat{{{from, room.find(from)->name, std::move(text), emote}}});
}

Update StagedTable::standing(Seat seat) const {
    return only<Update>(table.catch_up(Viewer::at(seat), {})).at(0);
}

void StagedTable::play(int moves, Seat seat) {
    const Millis turn = TableTimes().turn;
    for (;; --moves) {
        const Countdown awaited = only<Countdown>(table.catch_up(Viewer::spectator(), {})).at(0);
        if (!awaited.seat || (moves <= 0 && awaited.seat == seat && awaited.whole == turn)) return;
        const Update update = standing(*awaited.seat);
        const std::size_t pick =
            ruleset
                ->choose(BotLevel::easy, update,
                         RandomKey::from_seed(index_of(update.decision), "staged"))
                .value();
        table.submit(*awaited.seat, {update.decision, update.actions.at(pick)});
    }
}

void StagedTable::hold_tournament(int best_of) {
    const PersonId ana = person_in(Seat{0});
    const PersonId bo = person_in(Seat{1});
    room.tournament = Tournament{.plan = {.game = std::string(ruleset->game()), .best_of = best_of},
                                 .stage = TournamentStage::running,
                                 .contestants = {{ana, "Ana"}, {bo, "Bo"}},
                                 .rounds = {Round{Pairing{ana, bo}}}};
    room.tables.front().pairing = PairingId{};
}

StagedTable& come_to_table(Rig& rig, const StagedTable::Plan& plan) {
    auto& app = const_cast<ui::AppContext&>(rig.client().app());
    auto made = std::make_unique<StagedTable>(plan, *ui::own_cards(app).library);
    StagedTable& staged = *made;
    app.next = std::make_unique<StagedTableScreen>(app, std::move(made));
    rig.settle();
    return staged;
}

}  // namespace cardhall::test
