#pragma once

#include "settings/settings.h"
#include "storage/history.h"
#include "teaching/routine.h"
#include "widgets/option_rows.h"

class QLabel;

namespace rightwell {

class Controls;
class PageButtons;
class TileGrid;

/// Changes a routine's steps, and plays, saves, shares or opens one.
class RoutineEditor : public QWidget {
    Q_OBJECT

public:
    RoutineEditor(Settings& settings, History& history, const Controls& controls);

    void edit(const Routine& routine);
    /// Adds a `.routine` file to the saved ones.
    void openFile(const QString& path);

signals:
    void playWanted(const rightwell::Routine& routine);
    /// With the name of the routine, if it has just been saved.
    void closed(const QString& saved);
    void said(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    RoutineStep& step() { return m_routine.steps[m_step]; }
    /// What a step can be: each of Practice's drills, with the options that it has there.
    std::vector<RoutineStep> drills() const;
    void changeDrill(int direction);
    QList<Field> stepFields();
    void addCommands();
    void choose(std::size_t place);
    void refresh();
    void save(const Routine& routine);
    void askToSave();
    void askToShare();

    Settings& m_settings;
    History& m_history;
    Routine m_routine{{}, {{RoutineStep::Kind::DuePositions}}};
    std::size_t m_step = 0;
    QLabel* m_title;
    TileGrid* m_steps;
    OptionRows* m_rows;
    QLabel* m_help;
    PageButtons* m_buttons;
    QAction* m_forget = nullptr;
};

} // namespace rightwell
