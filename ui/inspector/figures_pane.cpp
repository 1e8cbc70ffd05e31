#include <fmt/format.h>

#include <numeric>

#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void draw_figure(const InspectorWidgets& widgets, const std::string& key, const std::string& text) {
    widgets.note("figures." + key);
    ImGui::SameLine(130);
    widgets.text("figure." + key, text);
}

std::string size_text(std::uint64_t bytes) {
    return fmt::format("{:.1f} KiB", static_cast<double>(bytes) / 1024);
}

void draw_frame_times(const InspectorWidgets& widgets) {
    const std::deque<float>& times = widgets.gui().frame_times();
    widgets.heading("figures.frames");
    if (times.empty()) return;
    const float worst = std::ranges::max(times);
    const float mean =
        std::accumulate(times.begin(), times.end(), 0.F) / static_cast<float>(times.size());
    draw_figure(widgets, "last", fmt::format("{:.1f} ms", times.back()));
    draw_figure(widgets, "mean", fmt::format("{:.1f} ms", mean));
    draw_figure(widgets, "worst", fmt::format("{:.1f} ms", worst));
    const std::vector<float> bars(times.begin(), times.end());
    ImGui::PlotHistogram("##times", bars.data(), static_cast<int>(bars.size()), 0, nullptr, 0,
                         std::max(worst, 1000.F / 60), {ImGui::GetContentRegionAvail().x, 90});
    widgets.note("figures.frames.note", {{"count", std::to_string(times.size())}});
}

void draw_network(const InspectorWidgets& widgets, const std::optional<NetworkFigures>& network) {
    widgets.heading("figures.network");
    if (!network) return widgets.note("figures.no_network");
    draw_figure(widgets, "round_trip", fmt::format("{} ms", network->round_trip.count()));
    draw_figure(widgets, "loss", fmt::format("{:.1f}%", 100 * network->loss));
    draw_figure(widgets, "sent", size_text(network->bytes_sent));
    draw_figure(widgets, "received", size_text(network->bytes_received));
}

}  // namespace

void draw_figures(const InspectorContext& context) {
    context.widgets.column("frames", 420, [&] { draw_frame_times(context.widgets); });
    context.widgets.column(
        "network", 0, [&] { draw_network(context.widgets, context.inspection.subject().network); });
}

}  // namespace cardhall::ui::inspect
