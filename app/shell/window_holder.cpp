#include "shell/window_holder.h"

#include "text/language.h"
#include "widgets/theme.h"

#include <QGuiApplication>

namespace rightwell {

WindowHolder::WindowHolder(Services& services) : m_services(services) {
    theme::setUpStyle();
    useLanguage(services.settings.language);
    const QString damage = Settings::repair(services.settingsStore.path());
    open();
    m_window->showMessage(damage);
}

void WindowHolder::open() {
    m_window = std::make_unique<MainWindow>(m_services);
    connect(m_window.get(), &MainWindow::rebuildWanted, this, &WindowHolder::rebuild,
            Qt::QueuedConnection);
}

void WindowHolder::rebuild() {
    QGuiApplication::setQuitOnLastWindowClosed(false);
    m_window.reset();
    m_services.controls.releaseAll();
    useLanguage(m_services.settings.language);
    open();
    m_window->showLanguages();
    m_window->show();
    QGuiApplication::setQuitOnLastWindowClosed(true);
}

} // namespace rightwell
