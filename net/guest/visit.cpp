// A guest in the room: its requests, and what it makes of the host's messages.

#include "net/guest/visit.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t most_unsent_requests = 32;
constexpr Millis errand_wait{10};
/// In the room there is no deadline to watch, and only the pings to keep up.
constexpr int wakes_per_silence = 15;

}  // namespace

Visit::Visit(Plan plan, const LanOptions& options, Shelf& shelf, Link& link, Mailbox& mailbox)
    : plan_(std::move(plan)),
      options_(options),
      link_(link),
      mailbox_(mailbox),
      dialler_(link, options, plan_.host, plan_.join.address),
      pass_(plan_.hosts_pass),
      errands_(shelf, mailbox, witness_, {pass_.has_value(), options.table.journal_folder}) {}

std::optional<Message> Visit::run(Clock::time_point deadline) {
    deadline_ = deadline;
    if (!plan_.hosts_pass) open_seat_file();
    while (!ending_) {
        // Read first, so that what was asked before the stop is still sent.
        const bool stopped = mailbox_.is_stopped();
        for (const Request& request : mailbox_.take_requests()) ask(request);
        if (stopped || ending_) break;
        watch_the_clock();
        tend();
        const Millis wait =
            errands_.is_busy() ? errand_wait
            : is_inside()
                ? std::min(options_.timeouts.silence, Timeouts{}.silence) / wakes_per_silence
                : Link::idle_wait;
        for (const LinkEvent& event : link_.service(mailbox_.waker(), wait)) {
            if (!ending_) hear(event);
        }
    }
    depart();
    mailbox_.set_figures(std::nullopt);
    return ending_;
}

void Visit::tend() {
    for (const std::string& speech : mailbox_.voice()->take_packets()) {
        if (is_inside()) call_->line.send(Channel::voice, make_packet(MessageId::voice, speech));
    }
    if (errands_.tend(is_inside() ? &call_->line : nullptr)) keep_pass();
    mailbox_.set_figures(is_inside() ? link_.figures(call_->line.peer()) : std::nullopt);
    release_notices();
}

void Visit::ask(const Request& request) {
    const bool has_been_in = attendance_.seen().view != nullptr;
    const auto* intent = std::get_if<Intent>(&request);
    const auto* undo = std::get_if<request::Undo>(&request);
    const bool concedes = std::holds_alternative<request::Concede>(request);
    if (concedes && attendance_.is_playing()) conceded_ = attendance_.progress().match;
    if (std::holds_alternative<request::Leave>(request) && !plan_.hosts_pass) {
        is_leaving_ = true;
        if (!is_inside()) ending_ = message_for(Reason::left);
    }
    if (is_inside()) return send(request);

    // While the connection is down, the update that follows the return is the answer to a move.
    if (intent != nullptr || undo != nullptr) {
        if (attendance_.progress().match == MatchId{})
            mailbox_.tell(
                Refused{intent ? intent->decision : undo->decision, {"refusal.not_started"}});
        return;
    }
    if (concedes || ending_) return;
    // By the time of a return, most requests would mean something else.
    const bool can_wait = !has_been_in || std::holds_alternative<request::Say>(request);
    if (can_wait && unsent_.size() < most_unsent_requests) return unsent_.push_back(request);
    mailbox_.tell(Declined{message_for(Reason::not_connected)});
}

void Visit::send(const Request& request) {
    std::string packet = encode(request);
    if (packet.size() > max_packet_bytes) {
        const Message reason = message_for(Reason::request_too_large);
        const auto* intent = std::get_if<Intent>(&request);
        return intent ? mailbox_.tell(Refused{intent->decision, reason})
                      : mailbox_.tell(Declined{reason});
    }
    witness_.hear(request);
    if (const auto* offer = std::get_if<request::OfferPack>(&request))
        errands_.offer(offer->pack.hash);
    call_->line.send(Channel::play, std::move(packet));
}

template <class T>
Result<> Visit::take(T& message) {
    if constexpr (std::same_as<T, Dealing>) {
        const Share share = witness_.answer(message, attendance_.is_at_tournament_table());
        // What the host has promised is on the disk before it learns the secret.
        keep_pass();
        call_->line.send(share);
    } else if constexpr (std::same_as<T, JournalReady>) {
        errands_.need_journal(message.match);
    } else if constexpr (std::same_as<T, Want>) {
        return errands_.send(message);
    } else if constexpr (!std::same_as<T, Welcome> && requires { attendance_.accept(message); }) {
        if (Result<> sound = attendance_.accept(message); !sound) return sound;
        if constexpr (std::same_as<T, RoomNews>)
            show_room();
        else if constexpr (std::same_as<T, Chat> || std::same_as<T, Declined>)
            mailbox_.tell(std::move(message));
        else
            pass_on(std::move(message));
    } else {
        return fail("a message came out of order");
    }
    return {};
}

Result<> Visit::take_any(Signal& signal) {
    return std::visit([this](auto& message) { return this->take(message); }, signal);
}

void Visit::show_room() {
    if (attendance_.take_has_moved()) held_.clear();
    const RoomSettings& settings = attendance_.seen().view->settings;
    for (const PackInfo& pack : settings.packs) errands_.need_pack(pack.hash);
    pass_->room_name = settings.name;
    pass_->holds_seat = attendance_.is_playing() || attendance_.is_contesting();
    keep_pass();
    mailbox_.tell(attendance_.seen());
}

void Visit::pass_on(Notice notice) {
    if (const auto* started = std::get_if<Started>(&notice)) {
        witness_.see(*started);
        keep_pass();
        for (const Seal& hash : started->rules.cards.packs) errands_.need_pack(hash);
    }
    if (const auto* update = std::get_if<Update>(&notice)) {
        witness_.see(*update);
        if (update->catching_up && !update->outcome && conceded_ == attendance_.progress().match)
            send(request::Concede{});
    }
    held_.push_back(std::move(notice));
    release_notices();
}

void Visit::release_notices() {
    for (; !held_.empty(); held_.pop_front()) {
        const auto* started = std::get_if<Started>(&held_.front());
        if (started != nullptr && errands_.awaits_any(started->rules.cards.packs)) return;
        mailbox_.tell(std::move(held_.front()));
    }
}

}  // namespace cardhall::net
