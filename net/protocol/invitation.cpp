#include "net/protocol/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "engine/core/unicode.hpp"

namespace cardhall::net {
namespace {

constexpr std::string_view invitation_start = "cardhall:";

std::string without_case_or_spaces(std::string_view message) {
    std::string text = fold_case(message);
    std::erase_if(text, [](unsigned char byte) { return byte <= ' '; });
    return text;
}

/// `text` follows the start of one.
std::optional<Invitation> invitation_at(std::string_view text) {
    Invitation invitation;
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos ||
        !from_hex(text.substr(slash + 1, 2 * invitation.mark.bytes.size()), invitation.mark.bytes))
        return std::nullopt;
    for (const auto part : std::views::split(text.substr(0, slash), ',')) {
        const std::optional<Address> address =
            parse_address(std::string_view(part.begin(), part.end()), default_port);
        if (!address || invitation.addresses.size() == Invitation::most_addresses)
            return std::nullopt;
        invitation.addresses.push_back(*address);
    }
    return invitation.addresses.empty() ? std::nullopt : std::optional(invitation);
}

std::vector<std::string> short_forms(const std::vector<Address>& addresses) {
    std::vector<std::string> forms;
    forms.reserve(addresses.size());
    for (const auto& [host, port] : addresses)
        forms.push_back(port == default_port ? host : fmt::format("{}:{}", host, port));
    return forms;
}

}  // namespace

RoomMark RoomMark::of(const RoomId& room) {
    RoomMark mark;
    std::copy_n(room.bytes.begin(), mark.bytes.size(), mark.bytes.begin());
    return mark;
}

std::optional<Invitation> Invitation::to(const Hosting& room, std::string_view outside) {
    Invitation invitation{.mark = RoomMark::of(room.id)};
    std::vector<Address>& all = invitation.addresses;
    for (const std::string& own : room.addresses) {
        if (const std::optional<Address> address = parse_address(own, default_port))
            all.push_back(*address);
    }
    if (!all.empty() && !without_case_or_spaces(outside).empty()) {
        const std::optional<Address> address = parse_address(outside, all.front().port);
        if (!address) return std::nullopt;
        std::erase(all, *address);
        all.insert(all.begin(), *address);
    }
    all.resize(std::min(all.size(), most_addresses));
    return invitation;
}

std::optional<Invitation> Invitation::in(std::string_view message) {
    const std::string text = without_case_or_spaces(message);
    for (std::size_t at = text.find(invitation_start); at != std::string::npos;
         at = text.find(invitation_start, at + 1)) {
        if (auto found = invitation_at(std::string_view(text).substr(at + invitation_start.size())))
            return found;
    }
    return std::nullopt;
}

bool Invitation::is_begun_in(std::string_view message) {
    return without_case_or_spaces(message).find(invitation_start) != std::string::npos;
}

std::string Invitation::to_text() const {
    return fmt::format("{}{}/{}", invitation_start, fmt::join(short_forms(addresses), ","),
                       to_hex(mark.bytes));
}

std::string Invitation::listed_addresses() const {
    return fmt::to_string(fmt::join(short_forms(addresses), ", "));
}

}  // namespace cardhall::net
