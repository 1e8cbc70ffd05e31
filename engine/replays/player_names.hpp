#pragma once

#include "engine/match/journal.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

/// By seat, fit to be shown. Bots are named in the catalogue's language.
[[nodiscard]] std::vector<std::string> names_in(const JournalHeader& header, std::size_t seats,
                                                const Catalogue& catalogue);

}  // namespace cardhall
