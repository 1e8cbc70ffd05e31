#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace cardhall::duel {

inline constexpr std::size_t max_shared_path_bytes = 200;
/// Files and folders together.
inline constexpr std::size_t max_shared_names = 25'000;

/// Whether every system takes this for the plain name of one file, and does not hide it.
[[nodiscard]] bool is_portable_name(std::string_view name);

/// The paths of one pack, each of which makes a file of its own inside the pack's folder on any
/// system, one that ignores case included.
class PortableNames {
public:
    /// `path` has `/` between folders. A refusal changes nothing.
    [[nodiscard]] Result<> add(std::string_view path);

private:
    enum class Kind : std::uint8_t { file, folder };

    std::map<std::string, Kind> taken_;
};

}  // namespace cardhall::duel
