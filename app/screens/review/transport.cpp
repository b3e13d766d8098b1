#include "screens/review/transport.h"

#include "text/words.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

namespace rightwell {
namespace {

constexpr std::array playbackSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int normalSpeed = 3;

} // namespace

Transport::Transport(FrameClock::Now now)
    : m_clock(std::move(now)), m_speed(normalSpeed), m_speedLabel(new QLabel), m_time(new QLabel) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    m_play = addButton(tr("Pause"), tr("Play or pause"), Qt::Key_Space,
                       [this] { setPlaying(!m_clock.running()); });
    layout->addSpacing(10);
    addButton("−", tr("Slower"), Qt::Key_Down, [this] { changeSpeed(-1); });
    m_speedLabel->setAlignment(Qt::AlignCenter);
    layout->addWidget(m_speedLabel);
    addButton("+", tr("Faster"), Qt::Key_Up, [this] { changeSpeed(1); });
    addStep({tr("frame"), tr("Back one frame"), tr("On one frame")}, Qt::SHIFT | Qt::Key_Left,
            Qt::SHIFT | Qt::Key_Right, [this](int by) { m_cursor->seek(m_cursor->frame() + by); });
    addStep({tr("piece"), tr("Back one piece"), tr("On one piece")}, Qt::Key_Left, Qt::Key_Right,
            [this](int by) { m_cursor->stepPiece(by); });
    addStep({tr("clear"), tr("Back one clear"), tr("On one clear")}, Qt::Key_PageUp,
            Qt::Key_PageDown, [this](int by) { m_cursor->stepClear(by); });
    layout->addSpacing(10);
    addButton(tr("Last pieces"), tr("Watch how it ended"), Qt::Key_End,
              [this] { playLastPieces(); });
    addCommand(Qt::Key_Home, [this] { seekTime(0); });
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_time, 1);

    connect(&m_clock, &FrameClock::frame, this, [this] {
        m_cursor->advance(playbackSpeeds[m_speed] * 1000 / m_rate.hertz());
        if (m_cursor->atEnd())
            m_clock.stop();
        announce();
    });
}

QAction* Transport::addCommand(QKeyCombination key, std::function<void()> run) {
    // No widget gets the action, so its key is no shortcut: a shortcut would come before the keys
    // that the player has bound, and would not hear a pad.
    auto* action = new QAction(this);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, std::move(run));
    return action;
}

QPushButton* Transport::addButton(const QString& text, const QString& help, QKeyCombination key,
                                  std::function<void()> run) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::NoFocus); // each has a key
    button->setAccessibleName(help);
    button->setToolTip(
        tr("%1 (%2)").arg(help, QKeySequence(key).toString(QKeySequence::NativeText)));
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, addCommand(key, std::move(run)), &QAction::trigger);
    return button;
}

void Transport::addStep(const QStringList& words, QKeyCombination back, QKeyCombination on,
                        const std::function<void(int)>& step) {
    const auto stepper = [this, step](int direction) {
        return [this, step, direction] {
            step(direction);
            setPlaying(false);
        };
    };
    static_cast<QBoxLayout*>(layout())->addSpacing(10);
    addButton("◂", words[1], back, stepper(-1))->setAutoRepeat(true);
    layout()->addWidget(new QLabel(words[0]));
    addButton("▸", words[2], on, stepper(1))->setAutoRepeat(true);
}

void Transport::setGame(std::shared_ptr<const Playback> game, FrameRate rate) {
    m_cursor = std::make_unique<Cursor>(std::move(game));
    m_rate = rate;
    m_speed = normalSpeed;
}

void Transport::setPlaying(bool playing) {
    if (!m_cursor)
        return;
    if (playing && m_cursor->atEnd())
        m_cursor->seek(0);
    if (playing)
        m_clock.start(m_rate);
    else
        m_clock.stop();
    announce();
}

void Transport::seekTime(double milliseconds) {
    m_cursor->seekTime(milliseconds);
    announce();
}

void Transport::seek(int frame) {
    m_cursor->seek(frame);
    setPlaying(false);
    announce();
}

void Transport::playLastPieces() {
    m_cursor->toLastPieces();
    setPlaying(true);
}

void Transport::changeSpeed(int direction) {
    m_speed = std::clamp(m_speed + direction, 0, int(playbackSpeeds.size()) - 1);
    announce();
}

void Transport::announce() {
    const Playback& game = m_cursor->game();
    // Neither may change its width, or the buttons would move from under the pointer.
    m_play->setMinimumWidth(std::max(m_play->minimumWidth(), m_play->sizeHint().width()));
    m_speedLabel->setFixedWidth(fontMetrics().horizontalAdvance("0.25× "));
    m_play->setText(m_clock.running() ? tr("Pause") : tr("Play"));
    m_speedLabel->setText(tr("%1×").arg(QLocale().toString(playbackSpeeds[m_speed])));
    const QString time = Words::duration(game.timeOf(m_cursor->frame()));
    m_time->setText(m_clock.running()
                        ? tr("%1 of %2").arg(time, Words::duration(game.timeOf(game.lastFrame())))
                        : tr("piece %1  ·  frame %2  ·  %3")
                              .arg(Words::number(m_cursor->piece() + 1),
                                   Words::number(m_cursor->frame()), time));
    emit moved();
}

bool Transport::handle(const QKeyEvent& event) {
    const QKeyCombination pressed(event.modifiers() & Qt::ShiftModifier, Qt::Key(event.key()));
    const QList<QAction*> actions = findChildren<QAction*>(Qt::FindDirectChildrenOnly);
    const auto action = std::ranges::find(actions, QKeySequence(pressed), &QAction::shortcut);
    if (action == actions.end() || !m_cursor)
        return false;
    (*action)->trigger();
    return true;
}

} // namespace rightwell
