#pragma once

#include "shell/main_window.h"

namespace rightwell {

/// Owns the window, and makes it anew when the player chooses another language, so that no screen
/// needs code to translate itself again.
class WindowHolder : public QObject {
public:
    /// The window is not shown yet.
    explicit WindowHolder(Services& services);

    MainWindow& window() { return *m_window; }

private:
    void open();
    void rebuild();

    Services& m_services;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace rightwell
