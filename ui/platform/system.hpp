#pragma once

// All that the client asks of one operating system in particular.

namespace cardhall::ui {

/// False only if this machine surely has none. Asking OpenGL or Direct3D instead would load an
/// emulator, which takes 60 MB and cannot be unloaded.
[[nodiscard]] bool may_have_gpu();

}  // namespace cardhall::ui
