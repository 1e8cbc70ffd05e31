#include "net/host/reception.hpp"

#include "engine/core/unicode.hpp"
#include "net/voice/voice_line.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t most_speakers = 4;
/// A speaker keeps their turn through a gap this long.
constexpr Millis speaker_pause{300};
/// Speech that would wait behind this much is of no use when it comes.
constexpr std::size_t most_backlog_for_speech = 128'000;
constexpr std::size_t most_backlog = 2 * max_chunked_bytes;
constexpr std::size_t spare_lines = 8;

Message malformed(std::string_view cause) {
    return message_for(Reason::malformed, {{"cause", clean_line(cause, max_chat_length)}});
}

}  // namespace

Reception::Reception(Link& link, Room& room, Shelf& shelf, const RoomKeys& keys, Millis greeting)
    : link_(link), room_(room), depot_(room, shelf), keys_(keys), greeting_(greeting) {}

void Reception::hear(const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::connected) return pick_up(event.peer);
    const auto found = callers_.find(event.peer);
    if (found == callers_.end()) return;
    if (event.kind == LinkEvent::Kind::lost) return drop(found->second, std::nullopt);
    if (const Verdict verdict = receive(found->second, event)) drop(found->second, verdict);
}

void Reception::pick_up(PeerId peer) {
    // Silent strangers must not take the last lines from those who have a seat to return to.
    if (callers_.size() + spare_lines >= lines_for(room_.capacity())) {
        const auto oldest = std::ranges::find_if(
            callers_, [](const auto& entry) { return entry.second.stage != Stage::inside; });
        if (oldest != callers_.end()) {
            link_.cut(oldest->first);
            callers_.erase(oldest);
        }
    }
    callers_.try_emplace(peer, Caller{Line(link_, peer)});
}

Reception::Verdict Reception::receive(Caller& caller, const LinkEvent& event) {
    if (event.channel == Channel::voice) {
        if (caller.stage == Stage::inside && event.packet.size() <= 2 * max_voice_bytes)
            relay_speech(caller, caller.line.open(event).value_or(""));
        return std::nullopt;
    }
    if (event.packet.size() > max_packet_bytes + Cipher::overhead)
        return message_for(Reason::too_large);
    const std::optional<std::string> packet = caller.line.open(event);
    if (!packet && caller.stage == Stage::joining) {
        caller.line.set_cipher(std::nullopt);
        return message_for(Reason::wrong_password);
    }
    if (!packet) return malformed("a message cannot be opened");
    if (event.channel == Channel::bulk) return receive_piece(caller, *packet);
    if (!caller.messages.allow(Clock::now().time_since_epoch()))
        return message_for(Reason::flooding);

    const auto message = decode(*packet);
    if (!message) return malformed(message.error().text);
    if (const auto* signal = std::get_if<Signal>(&*message))
        return caller.stage == Stage::inside ? serve(caller, *signal) : greet(caller, *signal);
    if (caller.stage != Stage::inside) return malformed("a request came before joining");
    if (room_.ask(caller.person, std::get<Request>(*message))) caller.messages.refund();
    return std::nullopt;
}

Reception::Verdict Reception::receive_piece(Caller& caller, std::string_view packet) {
    if (!caller.receiver) return malformed("nobody asked for a parcel");
    if (const Result<> added = caller.receiver->add(packet); !added)
        return malformed(added.error().text);
    if (!caller.receiver->is_whole()) return std::nullopt;
    const std::optional<PackInfo> awaited = depot_.awaited_from(caller.person);
    if (awaited && awaited->hash == caller.receiver->want().pack)
        depot_.store(awaited->hash, caller.receiver->take());
    caller.receiver.reset();
    return std::nullopt;
}

void Reception::relay_speech(Caller& caller, std::string_view packet) {
    const Clock::time_point now = Clock::now();
    const std::string_view speech = packet_body(packet);
    if (packet_id(packet) != MessageId::voice || speech.size() > max_voice_bytes ||
        !caller.speech.allow(now.time_since_epoch()))
        return;
    const auto is_speaking = [&](const Caller& one) {
        return one.spoke && now - *one.spoke < speaker_pause;
    };
    const std::vector<PersonId> company = room_.company_of(caller.person);
    const auto others =
        std::ranges::count_if(company, [&](PersonId id) { return is_speaking(*people_.at(id)); });
    if (static_cast<std::size_t>(others) >= most_speakers) return;
    caller.spoke = now;
    const std::string relayed = relayed_voice(caller.person, speech);
    for (const PersonId id : company) {
        Line& line = people_.at(id)->line;
        if (line.backlog() < most_backlog_for_speech) line.send(Channel::voice, relayed);
    }
}

Reception::Verdict Reception::greet(Caller& caller, const Signal& signal) {
    if (const auto* hello = std::get_if<Hello>(&signal); hello && caller.stage == Stage::greeting) {
        caller.line.send(Hello{protocol_version});
        if (hello->protocol != protocol_version)
            return message_for(hello->protocol < protocol_version ? Reason::update_guest
                                                                  : Reason::update_host);
        caller.nonce = RandomKey::fresh();
        caller.line.send(Challenge{keys_.id, caller.nonce,
                                   keys_.password ? std::optional(keys_.salt) : std::nullopt});
        caller.stage = Stage::challenged;
        return std::nullopt;
    }
    if (const auto* share = std::get_if<KeyShare>(&signal);
        share && caller.stage == Stage::challenged) {
        const std::optional<Cipher> cipher = Cipher::for_host(keys_, share->key, caller.nonce);
        if (!cipher) return malformed("the key is not a sound one");
        caller.line.set_cipher(cipher);
        caller.stage = Stage::joining;
        return std::nullopt;
    }
    if (const auto* join = std::get_if<Join>(&signal); join && caller.stage == Stage::joining)
        return admit(caller, *join);
    return malformed("a message came out of order");
}

Reception::Verdict Reception::admit(Caller& caller, const Join& join) {
    const auto person = room_.admit(join);
    if (!person) return person.error();
    if (const auto earlier = people_.find(*person); earlier != people_.end())
        part(*earlier->second, message_for(Reason::seat_moved));
    caller.stage = Stage::inside;
    caller.person = *person;
    people_[*person] = &caller;
    return std::nullopt;
}

Reception::Verdict Reception::serve(Caller& caller, const Signal& signal) {
    if (const auto* share = std::get_if<Share>(&signal)) {
        room_.take_share(caller.person, *share);
    } else if (const auto* receipt = std::get_if<Receipt>(&signal)) {
        room_.take_receipt(caller.person, receipt->match);
    } else if (const auto* want = std::get_if<Want>(&signal); want && !caller.sender.is_busy()) {
        caller.sender.start(depot_.fetch(caller.person, *want));
    } else {
        return malformed("a message came out of order");
    }
    return std::nullopt;
}

void Reception::tend() {
    depot_.tend();
    const Clock::time_point now = Clock::now();
    for (auto next = callers_.begin(); next != callers_.end();) {
        Caller& caller = next++->second;
        if (caller.stage != Stage::inside) {
            if (now - caller.came >= greeting_) drop(caller, message_for(Reason::silent));
        } else if (caller.line.backlog() > most_backlog) {
            link_.cut(caller.line.peer());
            drop(caller, std::nullopt);
        } else {
            caller.sender.pump(caller.line);
            const std::optional<PackInfo> pack = depot_.awaited_from(caller.person);
            if (!pack || caller.receiver) continue;
            caller.receiver.emplace(Want{pack->hash}, pack->bytes);
            caller.line.send(caller.receiver->want());
        }
    }
}

void Reception::send_mail() {
    for (const Mail& mail : room_.take_mail()) {
        const auto* goodbye = std::get_if<Goodbye>(&mail.signal);
        const std::string packet = encode(mail.signal);
        for (const PersonId id : mail.to) {
            const auto found = people_.find(id);
            if (found == people_.end()) continue;
            Caller& caller = *found->second;
            goodbye ? part(caller, goodbye->reason) : caller.line.send(Channel::play, packet);
        }
    }
}

void Reception::close(const Message& reason) {
    while (!callers_.empty()) part(callers_.begin()->second, reason);
}

void Reception::part(Caller& caller, const Verdict& reason) {
    if (reason) caller.line.send(Goodbye{*reason});
    const PeerId peer = caller.line.peer();
    link_.hang_up(peer);
    people_.erase(caller.person);
    callers_.erase(peer);
}

void Reception::drop(Caller& caller, const Verdict& reason) {
    if (caller.stage == Stage::inside) room_.lose(caller.person);
    part(caller, reason);
}

}  // namespace cardhall::net
