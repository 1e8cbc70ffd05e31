#pragma once

#include "net/messages.hpp"

namespace cardhall::net {

/// The one seat that a data folder holds, kept so that a guest can return to it after a restart.
class SeatFile {
public:
    /// Locks the folder's seat for as long as this lives. Nothing if a running client holds it.
    /// A file from a newer version is an error, and is left as it is.
    [[nodiscard]] static Result<std::optional<SeatFile>> claim(const Path& folder);

    /// The kept token, if it is for that host and game: no other host is ever shown it.
    [[nodiscard]] std::optional<SeatToken> token_for(std::string_view host,
                                                     std::string_view game) const;
    [[nodiscard]] Result<> keep(std::string host, std::string game, const SeatToken& token);
    /// Removes the file if it holds `token`.
    void forget(const SeatToken& token);

private:
    struct Contents {
        int version = 0;
        std::string host;
        std::string game;
        std::optional<SeatToken> token;

        bool operator==(const Contents&) const = default;
        static void fields(auto&& field) {
            field("cardhall_seat", &Contents::version);
            field("host", &Contents::host);
            field("game", &Contents::game);
            field("token", &Contents::token);
        }
    };

    SeatFile(Path path, File lock) : path_(std::move(path)), lock_(std::move(lock)) {}

    Path path_;
    File lock_;
    Contents contents_;
};

}  // namespace cardhall::net
