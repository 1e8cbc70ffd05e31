#include "net/visit.hpp"

#include "net/reasons.hpp"

namespace cardhall::net {
namespace {

/// A host must not be able to fill the memory of a client that is slow to look.
constexpr std::size_t most_unread_bytes = 4 * max_chunked_bytes;

std::optional<DecisionId> decision_in(const Request& request) {
    if (const auto* intent = std::get_if<Intent>(&request)) return intent->decision;
    if (const auto* undo = std::get_if<Undo>(&request)) return undo->decision;
    return std::nullopt;
}

}  // namespace

template <class T>
Result<> Visit::pass_on(T notice) {
    if (Result<> sound = seat_->accept(notice); !sound) return sound;
    if constexpr (std::same_as<T, Started>) standing_request_.reset();
    if constexpr (std::same_as<T, Update>) {
        if (notice.catching_up && standing_request_) send(*standing_request_);
    }
    update_seat_file();
    mailbox_.tell(std::move(notice));
    return {};
}

Visit::Visit(Plan plan, Link& link, Mailbox& mailbox)
    : plan_(std::move(plan)), link_(link), mailbox_(mailbox) {
    for (const Stage stage : {Stage::greeting, Stage::joining, Stage::seated}) {
        handlers_[stage].on<Goodbye>(std::bind_front(&Visit::part, this));
    }
    handlers_[Stage::greeting].on<Hello>(std::bind_front(&Visit::join, this));
    handlers_[Stage::joining].on<Seated>(std::bind_front(&Visit::sit, this));
    Handlers<>& seated = handlers_[Stage::seated];
    seated.on<Roster>(std::bind_front(&Visit::pass_on<Roster>, this));
    seated.on<Started>(std::bind_front(&Visit::pass_on<Started>, this));
    seated.on<Update>(std::bind_front(&Visit::pass_on<Update>, this));
    seated.on<Refused>(std::bind_front(&Visit::pass_on<Refused>, this));
    seated.on<Remark>(std::bind_front(&Visit::pass_on<Remark>, this));
}

std::optional<Message> Visit::run(Clock::time_point deadline) {
    deadline_ = deadline;
    open_seat_file();
    call();
    while (!ending_) {
        // Read first, so that what was asked before the stop is still sent.
        const bool stopped = mailbox_.is_stopped();
        for (const Request& request : mailbox_.take_requests()) ask(request);
        if (stopped) {
            // Before the host has answered, the player has not yet got a seat to give up.
            may_return_ = !seat_;
            break;
        }
        for (LinkEvent& event : link_.service(mailbox_.waker(), Link::idle_wait)) {
            if (!ending_ && event.peer == call_.peer) hear(std::move(event));
        }
        if (!ending_) watch_the_clock();
    }
    if (call_.stage >= Stage::joining) link_.send(call_.peer, encode(Goodbye{}));
    if (seat_file_ && token_ && !may_return_) seat_file_->forget(*token_);
    return ending_;
}

void Visit::call() {
    call_ = {.peer = link_.call(plan_.host), .began = Clock::now()};
}

void Visit::watch_the_clock() {
    if (call_.stage == Stage::seated) return;
    const Clock::time_point now = Clock::now();
    if (now >= deadline_) {
        ending_ =
            message_for(seat_ ? Reason::lost : Reason::unreachable, {{"address", plan_.address}});
        may_return_ = true;
    } else if (call_.stage == Stage::calling && now - call_.began >= plan_.timeouts.redial) {
        // ENet doubles its wait after each unanswered try, and would be slow to notice a mended
        // network.
        call();
    }
}

void Visit::hear(LinkEvent event) {
    switch (event.kind) {
        case LinkEvent::Kind::connected:
            call_.stage = Stage::greeting;
            link_.send(call_.peer, encode(Hello{protocol_version}));
            break;
        case LinkEvent::Kind::received:
            if (const Result<> handled = receive(std::move(event.packet)); !handled) {
                ending_ = cleaned(message_for(Reason::bad_host, {{"cause", handled.error().text}}));
            }
            break;
        case LinkEvent::Kind::lost:
            if (call_.stage == Stage::seated) {
                mailbox_.tell(Status{Connection::interrupted, message_for(Reason::interrupted)});
                deadline_ = Clock::now() + plan_.timeouts.retry;
            }
            // The next call waits for its time, so a host that keeps hanging up is not hammered.
            call_ = {.began = call_.began};
            break;
    }
}

Result<> Visit::receive(std::string packet) {
    if (!mailbox_.has_notices()) unread_bytes_ = 0;
    const auto whole = call_.chunks.add(std::move(packet));
    if (!whole) return fail(whole.error());
    if (!*whole) return {};
    // Even an empty notice takes room.
    unread_bytes_ += (*whole)->size() + sizeof(Notice);
    if (unread_bytes_ > most_unread_bytes) return fail("it sends more than can be read");
    return handlers_[call_.stage].dispatch(**whole);
}

Result<> Visit::join(Hello hello) {
    if (hello.protocol != protocol_version) {
        ending_ = message_for(hello.protocol > protocol_version ? Reason::update_guest
                                                                : Reason::update_host);
        return {};
    }
    call_.stage = Stage::joining;
    const std::string packet = encode(Join{.game = std::string(plan_.ruleset->game()),
                                           .pool = std::string(plan_.ruleset->pool_hash()),
                                           .applicant = plan_.applicant,
                                           .token = token_,
                                           .progress = seat_ ? seat_->progress() : Progress{}});
    link_.send(call_.peer, packet);
    return {};
}

Result<> Visit::sit(const Seated& seated) {
    if (index_of(seated.seat) >= plan_.ruleset->most_seats() ||
        (seat_ && seat_->seat() != seated.seat)) {
        return fail("it gave a seat that cannot be this one");
    }
    const Reason news = seat_ ? Reason::returned : Reason::joined;
    if (!seat_) seat_.emplace(plan_.ruleset, seated.seat);
    token_ = seated.token;
    call_.stage = Stage::seated;
    update_seat_file();
    mailbox_.tell(Status{Connection::open, message_for(news, {{"address", plan_.address}})});
    return {};
}

Result<> Visit::part(const Goodbye& goodbye) {
    const bool token_was_stale =
        !seat_ && token_ && goodbye.reason == message_for(Reason::seat_gone);
    if (token_was_stale) {
        // It came from the seat file, so this player is simply a newcomer, and calls again as soon
        // as the host has hung up.
        if (seat_file_) seat_file_->forget(*token_);
        token_.reset();
        call_.began -= plan_.timeouts.redial;
    } else {
        ending_ = cleaned(goodbye.reason);
        may_return_ = !seat_;
    }
    return {};
}

void Visit::ask(const Request& request) {
    const bool has_match = seat_ && seat_->progress().match != 0;
    if (const std::optional<DecisionId> decision = decision_in(request)) {
        // While the connection is down, the update that follows the return is the answer.
        if (!has_match) return mailbox_.tell(Refused{*decision, {"refusal.not_started"}});
    } else if (has_match && seat_->has_result() == std::holds_alternative<AskRematch>(request)) {
        standing_request_ = request;
    }
    if (call_.stage == Stage::seated) send(request);
}

void Visit::send(const Request& request) {
    link_.send(call_.peer, std::visit([](const auto& one) { return encode(one); }, request));
}

void Visit::open_seat_file() {
    if (!plan_.seat_folder) return;
    Result<std::optional<SeatFile>> claimed = SeatFile::claim(*plan_.seat_folder);
    if (!claimed) return give_up_seat_file(claimed.error());
    seat_file_ = std::move(*claimed);
    if (seat_file_) token_ = seat_file_->token_for(plan_.host.to_text(), plan_.ruleset->game());
}

void Visit::update_seat_file() {
    if (!seat_file_) return;
    if (seat_->has_result()) return seat_file_->forget(*token_);
    const Result<> kept =
        seat_file_->keep(plan_.host.to_text(), std::string(plan_.ruleset->game()), *token_);
    if (!kept) give_up_seat_file(kept.error());
}

void Visit::give_up_seat_file(const Error& cause) {
    seat_file_.reset();
    mailbox_.tell(Remark{message_for(Reason::seat_unsaved, {{"cause", cause.text}})});
}

}  // namespace cardhall::net
