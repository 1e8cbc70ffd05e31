#pragma once

#include <map>
#include <mutex>

#include "engine/games/duel/decks/deck_file.hpp"

namespace cardhall::duel {

/// A pool and its starter decks in each format that has been asked for.
class FormatCache {
public:
    struct Cards {
        std::shared_ptr<const Pool> pool;
        std::vector<DeckFile> starters;
    };

    /// `own` may be in any format, if this cache has seen them in the standard one.
    [[nodiscard]] Result<Cards> in_format(const Cards& own, std::string_view format);

private:
    std::mutex mutex_;
    std::map<std::string, Cards> by_id_;
};

}  // namespace cardhall::duel
