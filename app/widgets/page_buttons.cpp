#include "widgets/page_buttons.h"

#include "widgets/key_button.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace rightwell {

PageButtons::PageButtons(const Controls& controls, const QString& accent)
    : m_added(new QHBoxLayout),
      m_back((new KeyButton(controls, tr("Back"), "quiet"))->withKeys(Action::Back, Action::B)),
      m_accent(
          (new KeyButton(controls, accent, "primary"))->withKeys(Action::Start, Action::Start)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_back);
    layout->addStretch(1);
    layout->addLayout(m_added);
    layout->addWidget(m_accent, 1);
    m_accent->setHidden(accent.isEmpty());
}

QPushButton* PageButtons::addButton(const QString& name) {
    auto* button = new QPushButton(name);
    button->setAutoDefault(true);         // so that Enter presses it
    button->setFocusPolicy(Qt::TabFocus); // a click does not take the focus
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    button->installEventFilter(this);
    m_added->addWidget(button);
    m_buttons << button;
    return button;
}

void PageButtons::add(const QString& name, const QString& help, std::function<void()> run) {
    QPushButton* button = addButton(name);
    button->setToolTip(help);
    connect(button, &QPushButton::clicked, this, std::move(run));
}

QAction* PageButtons::addToMore(const QString& name, const QString& help,
                                std::function<void()> run) {
    if (!m_more) {
        addButton(tr("More"))->setMenu(m_more = new QMenu(this));
        m_more->setToolTipsVisible(true); // it may open over the page's line of help
        connect(m_more, &QMenu::hovered, this,
                [this](const QAction* action) { emit helpChanged(action->toolTip()); });
    }
    QAction* action = m_more->addAction(name, this, std::move(run));
    action->setToolTip(help);
    return action;
}

void PageButtons::enter() {
    m_buttons.first()->setFocus();
}

bool PageButtons::eventFilter(QObject* watched, QEvent* event) {
    const qsizetype place = m_buttons.indexOf(watched);
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        emit helpChanged(m_buttons[place]->toolTip());
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up)
        emit left();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_buttons.value(place + (key == Qt::Key_Left ? -1 : 1), m_buttons[place])->setFocus();
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

} // namespace rightwell
