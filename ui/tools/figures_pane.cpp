#include <fmt/format.h>

#include <numeric>

#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void draw_figure(const Kit& kit, const std::string& key, const std::string& text) {
    kit.note("figures." + key);
    ImGui::SameLine(130);
    kit.text("figure." + key, text);
}

std::string size_text(std::uint64_t bytes) {
    return fmt::format("{:.1f} KiB", static_cast<double>(bytes) / 1024);
}

void draw_frame_times(const Kit& kit) {
    const std::deque<float>& times = kit.gui().frame_times();
    kit.heading("figures.frames");
    if (times.empty()) return;
    const float worst = std::ranges::max(times);
    const float mean =
        std::accumulate(times.begin(), times.end(), 0.F) / static_cast<float>(times.size());
    draw_figure(kit, "last", fmt::format("{:.1f} ms", times.back()));
    draw_figure(kit, "mean", fmt::format("{:.1f} ms", mean));
    draw_figure(kit, "worst", fmt::format("{:.1f} ms", worst));
    const std::vector<float> bars(times.begin(), times.end());
    ImGui::PlotHistogram("##times", bars.data(), static_cast<int>(bars.size()), 0, nullptr, 0,
                         std::max(worst, 1000.F / 60), {ImGui::GetContentRegionAvail().x, 90});
    kit.note("figures.frames.note", {{"count", std::to_string(times.size())}});
}

void draw_network(const Kit& kit, const std::optional<NetworkFigures>& network) {
    kit.heading("figures.network");
    if (!network) return kit.note("figures.no_network");
    draw_figure(kit, "round_trip", fmt::format("{} ms", network->round_trip.count()));
    draw_figure(kit, "loss", fmt::format("{:.1f}%", 100 * network->loss));
    draw_figure(kit, "sent", size_text(network->bytes_sent));
    draw_figure(kit, "received", size_text(network->bytes_received));
}

}  // namespace

void draw_figures(const Bench& bench) {
    Kit::column("frames", 420, [&] { draw_frame_times(bench.kit); });
    Kit::column("network", 0, [&] { draw_network(bench.kit, bench.inspection.subject().network); });
}

}  // namespace cardhall::ui::inspect
