#include "shell/screen_stack.h"

namespace rightwell {

void ScreenStack::open(QWidget* screen) {
    if (isHome())
        m_homeFocus = window()->focusWidget();
    if (const qsizetype place = m_open.indexOf(screen); place >= 0)
        m_open.resize(place);
    else if (m_closeWhenCovered.contains(m_open.last()))
        m_open.removeLast();
    m_open << screen;
    setCurrentWidget(screen);
    (isHome() && m_homeFocus ? m_homeFocus.data() : screen)->setFocus();
    emit shown(screen);
}

void ScreenStack::close(QWidget* screen) {
    if (screen == m_open.last())
        open(m_open[m_open.size() - 2]);
    else
        m_open.removeOne(screen);
}

} // namespace rightwell
