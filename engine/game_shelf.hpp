#pragma once

#include "engine/games.hpp"
#include "engine/match/shelf.hpp"

namespace cardhall {

/// The three games, with the packs that are installed and those that came from rooms.
class GameShelf final : public Shelf {
public:
    /// `own` is what `Library::load` gave for these folders, and must outlive this. Nothing is read
    /// until it is asked for.
    GameShelf(const duel::Library& own, Path assets, Path data);
    ~GameShelf() override;

    /// The installed cards and decks, as they were last read.
    [[nodiscard]] std::shared_ptr<const duel::Library> own() const;
    /// For the matches that start from now on.
    void replace_own(std::shared_ptr<const duel::Library> own);

    /// The cards of those packs, with the starter and saved decks read against them. The decks may
    /// be illegal there, and there may be none. Bans change nothing in it.
    [[nodiscard]] Result<std::shared_ptr<const duel::Library>> library(
        const std::vector<Seal>& packs);

    /// The rules that a journal in `folder` was played by. Its cards are the installed ones if they
    /// are the same; else its pool in that folder, or its room's packs; else its own definitions,
    /// laid over the installed cards.
    [[nodiscard]] Result<std::shared_ptr<const Ruleset>> ruleset_of(const Recording& recording,
                                                                    const Path& folder);

    Result<std::shared_ptr<const Ruleset>> ruleset(const HouseRules& rules) override;
    std::vector<PackInfo> installed() override;
    std::vector<Error> unshared() override;
    std::optional<PackInfo> find(const Seal& hash) override;
    Result<std::string> bundle(const Seal& hash) override;
    Result<PackInfo> store(const Seal& hash, std::string_view bundle) override;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace cardhall
