// How a guest gets into a room, gets back in after a loss or a restart, and parts from it.

#include "engine/core/unicode.hpp"
#include "net/guest/visit.hpp"

namespace cardhall::net {
namespace {

/// A host must not be able to fill the memory of a client that is slow to look.
constexpr std::size_t most_unread_bytes = 4 * max_chunked_bytes;

bool is_reason(const Message& message, Reason reason) {
    return message.key == message_for(reason).key;
}

/// Whether the packet is the one thing that a host says unsealed to a guest who has a cipher.
bool refuses_password(std::string_view packet) {
    return packet == encode(Signal(Goodbye{message_for(Reason::wrong_password)}));
}

}  // namespace

void Visit::open_seat_file() {
    if (!options_.data_folder) return;
    Result<std::optional<SeatFile>> claimed = SeatFile::claim(*options_.data_folder);
    if (!claimed) return note_saving(fail(claimed.error()));
    seat_file_ = std::move(*claimed);
    if (!seat_file_) return;
    for (const Pass& pass : seat_file_->passes()) {
        if (pass_ || !pass.holds_seat || pass.address != dialler_.address()) continue;
        pass_ = pass;
        witness_ = Witness(pass.promises);
        deadline_ = Clock::now() + options_.timeouts.retry;
        mailbox_.tell(Status{Connection::connecting, about_address(Reason::returning)});
    }
}

void Visit::keep_pass() {
    if (!seat_file_ || !pass_) return;
    pass_->promises = witness_.promises();
    note_saving(seat_file_->keep(*pass_));
}

void Visit::note_saving(const Result<>& saved) {
    if (saved) return;
    seat_file_.reset();
    mailbox_.tell(Remark{message_for(Reason::seat_unsaved, {{"cause", saved.error().text}})});
}

Message Visit::about_address(Reason reason) const {
    return message_for(reason, {{"address", dialler_.address()}});
}

void Visit::watch_the_clock() {
    if (is_inside()) return;
    if (Clock::now() >= deadline_) {
        ending_ = about_address(attendance_.seen().view ? Reason::lost : Reason::unreachable);
    } else if (!call_) {
        dialler_.ring(pass_ ? std::optional(pass_->room) : std::nullopt);
    } else if (Clock::now() - call_->began >= options_.timeouts.greeting) {
        lose_call({});
    }
}

void Visit::hear(const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::connected) {
        call_.emplace(Call{Line(link_, event.peer)});
        return call_->line.send(Hello{protocol_version});
    }
    if (!call_ || event.peer != call_->line.peer()) return;
    if (event.kind == LinkEvent::Kind::lost) return lose_call(message_for(Reason::interrupted));
    if (const Result<> handled = receive(event); !handled)
        end(cleaned(message_for(Reason::bad_host, {{"cause", handled.error().text}})));
}

void Visit::lose_call(const Message& why) {
    if (is_inside() && is_leaving_) {
        ending_ = message_for(Reason::left);
    } else if (is_inside()) {
        mailbox_.tell(Status{Connection::interrupted, why});
        deadline_ = Clock::now() + options_.timeouts.retry;
    }
    link_.cut(call_->line.peer());
    call_.reset();
    errands_.interrupt();
}

void Visit::end(const Message& reason) {
    if (dialler_.follows_rumour()) return lose_call({});
    ending_ = reason;
}

Result<> Visit::receive(const LinkEvent& event) {
    std::optional<std::string> packet = call_->line.open(event);
    if (event.channel == Channel::voice) {
        const auto voice = packet && is_inside() ? read_relayed_voice(*packet) : std::nullopt;
        if (voice) mailbox_.voice()->hear(voice->first, voice->second);
        return {};
    }
    if (!packet && !is_inside() && refuses_password(event.packet)) {
        end(message_for(Reason::wrong_password));
        return {};
    }
    // Whatever damaged it, a new connection mends it.
    if (!packet) {
        lose_call(message_for(Reason::interrupted));
        return {};
    }
    if (event.channel == Channel::bulk) return errands_.receive(*packet);

    const auto whole = call_->chunks.add(std::move(*packet));
    if (!whole) return fail(whole.error());
    if (!*whole) return {};
    if (!mailbox_.has_notices() && held_.empty()) unread_bytes_ = 0;
    // Even an empty notice takes room.
    unread_bytes_ += (*whole)->size() + sizeof(RoomNotice);
    if (unread_bytes_ > most_unread_bytes) return fail("it sends more than can be read");
    auto message = decode(**whole);
    if (!message) return fail(message.error());
    auto* signal = std::get_if<Signal>(&*message);
    if (signal == nullptr) return fail("it sent a guest's request");
    if (const auto* goodbye = std::get_if<Goodbye>(signal)) {
        part(*goodbye);
        return {};
    }
    return is_inside() ? take_any(*signal) : greet(*signal);
}

Result<> Visit::greet(Signal& signal) {
    if (const auto* hello = std::get_if<Hello>(&signal); hello && call_->stage == Stage::greeting) {
        call_->stage = Stage::greeted;
        if (hello->protocol != protocol_version)
            end(message_for(hello->protocol > protocol_version ? Reason::update_guest
                                                               : Reason::update_host));
        return {};
    }
    if (const auto* challenge = std::get_if<Challenge>(&signal);
        challenge && call_->stage == Stage::greeted)
        return join(*challenge);
    if (auto* welcome = std::get_if<Welcome>(&signal); welcome && call_->stage == Stage::joining)
        return enter(*welcome);
    return fail("a message came out of order");
}

Result<> Visit::join(const Challenge& challenge) {
    if (!pass_ || pass_->room != challenge.room) {
        if (attendance_.seen().view || dialler_.follows_rumour()) {
            end(about_address(Reason::other_room));
            return {};
        }
        if (pass_) pass_->returns_by_itself = false;
        keep_pass();
        pass_ = {.room = challenge.room, .token = SeatToken::fresh()};
        for (const Pass& kept : seat_file_ ? seat_file_->passes() : std::vector<Pass>()) {
            if (kept.room == challenge.room) pass_ = kept;
        }
        witness_ = Witness(pass_->promises);
        password_.reset();
    }
    // A password is what tells a guest that this is the room that they mean. Once they have been
    // in, its key does.
    if (!challenge.salt && !plan_.join.password.empty() && !attendance_.seen().view) {
        end(about_address(Reason::no_password));
        return {};
    }
    if (challenge.salt && !password_ && !plan_.join.password.empty()) {
        const Result<PasswordKey> key = key_from_password(plan_.join.password, *challenge.salt);
        if (!key) return fail(key.error());
        password_ = *key;
    }
    if (challenge.salt && !password_) password_ = pass_->password;
    if (challenge.salt && !password_) {
        end(message_for(Reason::password_needed));
        return {};
    }
    const auto cipher = Cipher::for_guest(challenge.room, challenge.salt ? password_ : std::nullopt,
                                          challenge.nonce);
    if (!cipher) return fail("the room's key is not a sound one");
    keep_pass();
    call_->line.send(KeyShare{cipher->second});
    call_->line.set_cipher(cipher->first);
    call_->line.send(Join{clean_line(plan_.join.name, max_name_length), pass_->token,
                          attendance_.progress(), attendance_.seat()});
    call_->stage = Stage::joining;
    return {};
}

Result<> Visit::enter(Welcome& welcome) {
    const bool has_been_in = attendance_.seen().view != nullptr;
    const bool is_forgotten = has_been_in && attendance_.seen().you != welcome.you;
    if (Result<> sound = attendance_.accept(welcome); !sound) return sound;
    dialler_.settle();
    call_->stage = Stage::inside;
    pass_->address = dialler_.address();
    pass_->password = password_;
    pass_->returns_by_itself = true;
    mailbox_.tell(
        Status{Connection::open, about_address(has_been_in ? Reason::returned : Reason::joined)});
    show_room();
    if (is_forgotten) mailbox_.tell(Remark{message_for(Reason::seat_gone)});
    for (const Request& request : std::exchange(unsent_, {})) send(request);
    return {};
}

void Visit::part(const Goodbye& goodbye) {
    const Message reason = cleaned(goodbye.reason);
    const bool may_return = is_reason(reason, Reason::host_paused) ||
                            is_reason(reason, Reason::silent) ||
                            (!is_inside() && is_reason(reason, Reason::host_quit));
    may_return ? lose_call(reason) : end(reason);
}

void Visit::depart() {
    if (plan_.hosts_pass || !pass_) return;
    const bool is_bound = attendance_.is_contesting() ||
                          (attendance_.is_playing() && conceded_ != attendance_.progress().match);
    const bool leaves = is_inside() && !ending_ && (is_leaving_ || !is_bound);
    if (leaves && !is_leaving_) send(request::Leave{});
    const auto ended_by = [&](Reason reason) { return ending_ && is_reason(*ending_, reason); };
    // The other connection goes on with the pass as it was.
    if (!seat_file_ || ended_by(Reason::seat_moved)) return;
    const bool is_sent_off = is_inside() && (ended_by(Reason::left) || ended_by(Reason::host_quit));
    if (leaves || is_sent_off || ended_by(Reason::removed) || !pass_->holds_seat)
        return note_saving(seat_file_->forget(pass_->room));
    // Closing the program in mid-match is not giving up; all else is.
    pass_->returns_by_itself = !ending_ && attendance_.seen().view != nullptr;
    keep_pass();
}

}  // namespace cardhall::net
