#include "coaching/course.h"
#include "coaching/grading.h"
#include "games/nes_game.h"
#include "support/lessons.h"
#include "support/suite.h"
#include "teaching/plan.h"

namespace rightwell::testing {

class LearningTest : public QObject {
    Q_OBJECT

    static const Lesson& lessonCalled(std::string_view id) {
        return *std::ranges::find(course(), id, &Lesson::id);
    }

    static inline const std::string ownLesson =
        "rightwell-lesson 1\nid: mine\nname: Mine\nidea: Up to {left-height}.\n"
        "level: 9\nexample: O T\n**........\n**XXXXXXX.\n"
        "practice: I T\n****......\ntest: O I\n........**\n........**\n";

private slots:
    void theCourseHasEveryStageHabitAndLanguage() {
        QVERIFY(course().size() >= 30);
        QVERIFY(std::ranges::is_sorted(course(), {}, &Lesson::stage));
        QCOMPARE(course().front().stage, 1);
        QCOMPARE(course().back().stage, 5);
        for (std::size_t habit = 1; habit < habitNames.size(); ++habit)
            QCOMPARE(lessonFor(Habit(habit)).habit, Habit(habit));
        for (const Lesson& lesson : course()) {
            QCOMPARE(std::ranges::count(course(), lesson.id, &Lesson::id), 1);
            for (const char* language : {"de", "es", "ja"}) {
                QVERIFY(lesson.name.contains(language));
                QCOMPARE(std::ranges::count(lesson.idea.at(language), '{'),
                         std::ranges::count(lesson.idea.at(""), '{'));
            }
        }
    }

    void eachTaughtMoveIsGoodAndWithinThatStagesHands() {
        for (const Lesson& lesson : course()) {
            coach::Hands hands{lesson.stage <= 2 ? 6 : 0};
            hands.skill = coachWeights().ladder.skillFor(
                std::array{10'000, 40'000, 200'000, 450'000, 700'000}[lesson.stage - 1], hands,
                lesson.stage <= 2 ? 5 : 18);
            coach::Advisor advisor(coachWeights(), hands);
            for (const Task& task : tasksOf(lesson)) {
                const std::optional<Replay> shown = task.shownBy(hands);
                QVERIFY2(shown, lesson.id.c_str());
                QVERIFY2(
                    replyTo(Steered::of(shown.value_or(Replay{})), task, lesson.technique, advisor)
                        .isRight,
                    lesson.id.c_str());
                QVERIFY2(
                    lesson.isOfTheHands() ||
                        coach::choiceOf(task.study(), task.answers.front(), advisor).grade.mark <=
                            coach::Mark::Good,
                    lesson.id.c_str());
            }
        }
    }

    void theRightPlaceByTheWrongWayGetsItsOwnReply() {
        coach::Advisor advisor(coachWeights(), {});
        for (const char* id : {"holding", "keeping-das", "wall-charge"}) {
            const Lesson& lesson = lessonCalled(id);
            Task tapped = lesson.practice.front();
            tapped.buttons.clear();
            const Steered steered = Steered::of(tapped.shownBy({20}).value_or(Replay{}));
            const Reply reply = replyTo(steered, tapped, lesson.technique, advisor);
            QVERIFY2(!reply.isRight && reply.words.filledIn().find(", but ") != std::string::npos,
                     id);
        }
    }

    void theFirstLessonsReplyOfTheirOwnIdea() {
        coach::Advisor advisor(coachWeights(), {});
        for (const auto& idea :
             {std::pair("clearing", "which then vanish"), std::pair("no-holes", "no hole")}) {
            for (const Task& task : tasksOf(lessonCalled(idea.first))) {
                const Steered tempted{{{temptingPlaceIn(task, 0, coachWeights()).value(), {}, {}}}};
                const std::string words = replyTo(tempted, task, {}, advisor).words.filledIn();
                QVERIFY2(words.find(idea.second) != std::string::npos, words.c_str());
            }
        }
    }

    void aBadLessonIsRefusedWithItsLine() {
        QCOMPARE(readLesson(ownLesson).test.size(), 1U);
        const std::vector<std::tuple<const char*, const char*, int>> faults{
            {"lesson 1", "lesson 2", 1},    {"left-height", "height", 4},
            {"level: 9", "level: nine", 5}, {"O T", "O", 6},
            {"**XXXXXXX.", "**XXXXXXX", 8}, {"****......", "***.*.....", 9},
            {"level: 9", "colour: red", 5}};
        for (const auto& fault : faults) {
            int line = 0;
            try {
                readLesson(text::replaced(ownLesson, std::get<0>(fault), std::get<1>(fault)));
            } catch (const BadInput& error) {
                line = error.line();
            }
            QCOMPARE(line, std::get<2>(fault));
        }
    }

    void puzzlesAreTheCoachsAndFollowTheirSeed() {
        PuzzleMaker maker(7, coachWeights(), 12);
        PuzzleMaker twin(7, coachWeights(), 12);
        coach::Advisor advisor(coachWeights(), {12});
        for (const int rating : {700, 1100, 1500, 1900}) {
            const Puzzle puzzle = maker.next(rating);
            QVERIFY(puzzle == twin.next(rating));
            QVERIFY(std::abs(puzzle.rating - rating) < 300);
            QCOMPARE(advisor.advise(puzzle.situation()).front().position(), puzzle.answers.front());
            const Puzzle pasted = Puzzle::from(puzzle.text(), coachWeights(), 12);
            QVERIFY(pasted.answers == puzzle.answers && pasted.rating == puzzle.rating);
        }
        for (const Habit theme : puzzleThemes())
            QCOMPARE(maker.next(1300, theme).theme, theme);
    }

    void aMissedPuzzleComesBackUntilItIsLearned() {
        constexpr std::int64_t day = 86'400'000;
        const Puzzle puzzle = PuzzleMaker(1, coachWeights(), 0).next(1200);
        Learning learning;
        learning.notePuzzle(puzzle, false, {}, 0);
        const Rating fallen = learning.ratingAt(Habit::None, {});
        QVERIFY(fallen.value < Rating().value && learning.ratings.contains(puzzle.theme));
        for (const int today : {0, 1, 4, 11}) {
            QVERIFY(today == 0 || learning.duePuzzles((today - 1) * day).empty());
            QCOMPARE(learning.duePuzzles(today * day).size(), 1U);
            learning.notePuzzle(puzzle, true, {}, today * day);
        }
        QVERIFY(learning.missed.empty());
        QVERIFY(learning.ratingAt(Habit::None, {}) == fallen);
    }

    void routinesHoldLessonsAndPuzzles() {
        const Routine routine = readRoutine("rightwell-routine 1\nstep: 3 lesson holes\nstep: 2 "
                                            "puzzles\nstep: 2 puzzles burying\n");
        QCOMPARE(routine.steps[0].kind, RoutineStep::Kind::Lesson);
        QCOMPARE(routine.steps[2].habit, Habit::BuryingHoles);
        QVERIFY(readRoutine(writeRoutine(routine)) == routine);
    }

    void aHigherStartIsSuggestedOnceItIsUsuallyOutlasted() {
        QCOMPARE(higherStartFor(0, std::vector(10, 85)), 5);
        QCOMPARE(higherStartFor(0, std::vector(10, 60)), std::nullopt);
        QCOMPARE(higherStartFor(0, std::vector(3, 150)), std::nullopt);
        QCOMPARE(higherStartFor(18, std::vector(10, 230)), std::nullopt);
    }
};

RIGHTWELL_TEST(LearningTest)

} // namespace rightwell::testing

#include "learning_test.moc"
