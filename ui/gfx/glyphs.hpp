#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/core/result.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui {

/// The game-icons.net silhouettes, by name. Any thread may use it.
class Glyphs {
public:
    /// From `assets`/glyphs.json, which is large, and so is parsed on another thread.
    /// If it is damaged, every name is unknown.
    [[nodiscard]] static Result<std::unique_ptr<Glyphs>> load(const std::filesystem::path& assets);

    /// Until then, the calls below wait.
    [[nodiscard]] bool is_loaded() const;
    [[nodiscard]] bool has(std::string_view name) const;
    /// In order.
    [[nodiscard]] std::vector<std::string_view> names() const;
    /// A square of `side` pixels. An unknown name gives a plain star.
    [[nodiscard]] Mask render(std::string_view name, int side) const;

private:
    Glyphs() = default;
    [[nodiscard]] const std::string* body_of(std::string_view name) const;

    std::shared_future<std::unordered_map<std::string, std::string>> bodies_;
};

}  // namespace cardhall::ui
