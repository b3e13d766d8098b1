#pragma once

#include "settings/settings.h"
#include "widgets/option_rows.h"

class QLabel;

namespace rightwell {

class Controls;
class PageButtons;
class TileGrid;

/// The first launch's questions, or later the goal alone. Each answer takes effect at once,
/// so there is nothing to confirm and any can be skipped.
class Questions : public QWidget {
    Q_OBJECT

public:
    Questions(Settings& settings, const Controls& controls);

    /// Shows the first launch's questions, and gives the settings a new player's defaults.
    void welcome();
    void askForGoal();
    /// 0 if the player has not said.
    int bestScore() const { return m_bestScore; }
    bool isNew() const { return m_place == Place::Nowhere && m_bestScore == 0; }
    bool playsOnConsole() const { return m_place == Place::Console; }

signals:
    void answered();
    void gameWanted();
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Place : std::uint8_t { Nowhere, Here, Console };

    void listPlaces();
    void choosePlace(Place place);
    Field bestScoreField();
    Field handsField();
    Field regionField();
    QList<Field> goalFields();
    void suitDrills();
    void ask(const QList<Field>& fields);
    void confirm();

    Settings& m_settings;
    bool m_isWelcome = false;
    Place m_place = Place::Here;
    int m_bestScore = 0;
    bool m_goalIsChosen = false;
    QLabel* m_title;
    QLabel* m_introduction;
    TileGrid* m_places;
    OptionRows* m_rows;
    QLabel* m_help;
    QLabel* m_outcome;
    PageButtons* m_buttons;
};

} // namespace rightwell
