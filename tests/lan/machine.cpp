#include "tests/lan/machine.hpp"

namespace cardhall::test {

const duel::Library& built_in_library() {
    static const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    return library;
}

}  // namespace cardhall::test
