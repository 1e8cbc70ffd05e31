#pragma once

#include <string>

#include "engine/games/duel/rating/rating.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel::rating {

/// With its sign and one decimal: "+2.4".
[[nodiscard]] std::string signed_points(double points);

/// A few words, such as "Probably too strong".
[[nodiscard]] std::string verdict_words(const Catalogue& catalogue, const CardRating& rating);
/// For a row of a chart: the verdict unless it is fair, and the even cost if that is known.
[[nodiscard]] std::string remark_on(const Catalogue& catalogue, const CardRating& rating);

/// A rating in sentences.
struct Explanation {
    std::string effect;
    std::string cost;  ///< empty if no other cost was tried
    std::string method;
};
[[nodiscard]] Explanation explain(const Catalogue& catalogue, const Pool& pool,
                                  const CardRating& rating);

/// How many cards have each verdict.
[[nodiscard]] std::string summary_of(const Catalogue& catalogue, const Report& report);

}  // namespace cardhall::duel::rating
