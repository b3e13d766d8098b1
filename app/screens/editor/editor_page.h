#pragma once

#include "devices/controls.h"
#include "drill_options/setup_fields.h"
#include "piece.h"
#include "replay/replay.h"
#include "review/study.h"
#include "screens/editor/setup_edit.h"
#include "settings/settings_store.h"
#include "well.h"

#include <QUndoStack>

class QLabel;

namespace rightwell {

class BoardEditor;
class PageButtons;
class SavedDrills;
class SlotButton;

/// Sets up a position: the board, level, lines, score and the pieces to come. It always edits one
/// of the save slots, which are kept with the settings.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage(SettingsStore& settingsStore, Controls& controls, SavedDrills& savedDrills);

    /// Takes a board in any form that `readPosition` knows. Otherwise says what is wrong.
    void paste(const QString& text);

signals:
    void playWanted(const Replay& start);
    void closed();
    void showingWanted(const Replay& start);
    void analysisWanted(const rightwell::coach::Study& study);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeSlots();
    void addCommands();
    QList<Field> pieceFields();
    QList<Field> fields();
    Setup setupIn(int slot) const;
    void turnTo(int slot);
    void load(int slot);
    void setWell(const Well& well, int stroke = SetupEdit::noStroke);
    /// Makes the draft's changes a step that can be undone.
    void keep(int stroke = SetupEdit::noStroke);
    void apply(const Setup& setup);
    void showHints();
    void showHelp(const QString& help);

    SettingsStore& m_settingsStore;
    Controls& m_controls;
    Settings& m_settings;
    SavedDrills& m_savedDrills;
    int m_slot = 1;
    Draft m_draft;
    Setup m_kept; ///< The draft, as the last step left it.
    QUndoStack m_edits;
    Piece m_pieceToAdd = Piece::T;
    BoardEditor* m_board;
    QList<SlotButton*> m_slots;
    OptionRows* m_rows;
    PageButtons* m_buttons;
    QLabel* m_help;
    QLabel* m_explanation;
    QLabel* m_hints;
};

} // namespace rightwell
