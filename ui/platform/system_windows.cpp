#include "ui/platform/system.hpp"

// clang-format off
#include <windows.h>
// clang-format on

#include <string_view>

namespace cardhall::ui {

bool may_have_gpu() {
    DISPLAY_DEVICEW device{.cb = sizeof device};
    DWORD count = 0;
    for (; EnumDisplayDevicesW(nullptr, count, &device, 0) != 0; ++count) {
        // Microsoft's own display drivers emulate Direct3D on the processor.
        if (!std::wstring_view(device.DeviceString).starts_with(L"Microsoft ")) return true;
    }
    return count == 0;
}

}  // namespace cardhall::ui
