#include "ui/platform/system.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

namespace cardhall::ui {

bool may_have_gpu() {
    // The kernel's own drivers, and then those of NVIDIA, Tegra, Mali, Adreno, Vivante and WSL.
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/nvmap", "/dev/mali0",
                                          "/dev/mali", "/dev/kgsl-3d0", "/dev/galcore", "/dev/dxg"},
                               [](const char* device) {
                                   std::error_code error;
                                   return std::filesystem::exists(device, error);
                               });
}

}  // namespace cardhall::ui
