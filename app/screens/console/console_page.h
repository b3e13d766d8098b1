#pragma once

#include "learning/lesson.h"
#include "screens/console/stream_feed.h"

#include <QStackedWidget>

class QLabel;

namespace rightwell {

class DebriefView;
class EveningView;
class GameScreen;
class SeenPicture;
class SettingsStore;
class SourceChooser;

/// Sits beside a console: the sources to choose from, the game as it is seen and as it is read, and
/// each game's debrief.
class ConsolePage : public QWidget {
    Q_OBJECT

public:
    ConsolePage(const PlayContext& context, SettingsStore& settings, ConsoleWatch& watch,
                StreamFeed& stream);

signals:
    void said(const QString& message);
    void playWanted(const rightwell::Replay& start);
    void lessonWanted(const rightwell::Lesson& lesson);
    void exampleOpened(qint64 game, std::optional<int> piece);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showStatus();
    void showGame();
    void playFromSpot();
    void review();

    PlayContext m_context;
    ConsoleWatch& m_watch;
    QWidget* m_bar;
    QLabel* m_status;
    QLabel* m_clock;
    QStackedWidget* m_body;
    QWidget* m_idle;
    SourceChooser* m_chooser;
    EveningView* m_evening;
    QWidget* m_live;
    SeenPicture* m_seen;
    GameScreen* m_read;
    DebriefView* m_debrief;
    QTimer m_seconds;
};

} // namespace rightwell
