#include "view/modes/course/mapmode.h"

#include "model/words.h"
#include "ui_mappanel.h"
#include "view/modes/course/finaltestmode.h"
#include "view/modes/course/lessonbutton.h"
#include "view/modes/course/taskmode.h"
#include "view/modes/players/guestquestion.h"
#include "view/modes/players/playersmode.h"
#include "view/style/painting.h"
#include "view/text/lessonwords.h"
#include "view/text/personwords.h"
#include "view/widgets/question.h"

namespace {

MapMode::Page firstPageOf(const Course &course)
{
    return course.isPassed(Lesson::FinalTest) ? MapMode::LearnToWin : MapMode::NeverLose;
}

} // namespace

MapMode::MapMode(const Context &context)
    : MapMode(context, firstPageOf(context.model.course))
{
}

MapMode::MapMode(const Context &context, Page page)
    : Mode(context)
    , m_ui(std::make_unique<Ui::MapPanel>())
    , m_course(context.model.course)
    , m_page(page)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    addButton(m_ui->pageButton, Icon::Cap);
    addButton(m_ui->startAgainButton, Icon::Again);
    setGoOnButton(m_ui->goOnButton);
    m_ui->learnerButton->setPicture(Icon::Person);
    for (const LessonPlan &plan : allLessons)
        addLessonButton(plan);
    connect(m_ui->pageButton, &QPushButton::clicked, this, &MapMode::turnPage);
    connect(m_ui->startAgainButton, &QPushButton::clicked, this, &MapMode::askToStartAgain);
    connect(m_ui->learnerButton, &QPushButton::clicked, this, &MapMode::askForName);
    connect(m_ui->learnerEdit, &NameEdit::entered, this, &MapMode::takeName);
    connect(m_ui->learnerEdit, &NameEdit::closed, this, [this] { present(); });
    connect(m_ui->learnerEdit, &NameEdit::wantsAllPlayers, this,
            [this, context] { open(new PlayersMode(context, Seat::Left)); });
    connect(&model().storage, &Storage::changed, this, [this] {
        if (isInSight())
            present();
    });
    connect(&model().seats, &Seats::vacated, this, &MapMode::turnToFirstPage);
    connect(&model().seats, &Seats::changed, this, [this] { present(); });
}

MapMode::~MapMode() = default;

void MapMode::addLessonButton(const LessonPlan &plan)
{
    auto *button = new LessonButton(m_ui->page);
    button->setObjectName(QStringLiteral("lesson_%1").arg(QStringView(plan.key)));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(button, &QPushButton::clicked, this, [this, plan] { openLesson(plan.lesson); });
    m_ui->pageLayout->addWidget(button);
    m_buttons[plan.lesson] = button;
}

QString MapMode::title() const
{
    const QString name = model().seats.nameAt(Seat::Left);
    if (!name.isEmpty())
        return tr("%1's lessons").arg(PlayerWords::isolated(name));
    if (areNamesKnown())
        return tr("The guest's lessons");
    return m_page == NeverLose ? tr("Learn never to lose") : tr("Learn to win");
}

bool MapMode::areNamesKnown() const
{
    return model().roster.hasNames();
}

Lesson MapMode::nextLesson() const
{
    const Lesson suggested = m_course.suggestedLesson();
    if (m_page == NeverLose || isPractice(suggested))
        return suggested;
    return m_course.nextPractice().value_or(Lesson::MakeFork);
}

bool MapMode::isOnPage(Lesson lesson) const
{
    return isPractice(lesson) == (m_page == LearnToWin) && m_course.roundLength(lesson) > 0;
}

void MapMode::openLesson(Lesson lesson)
{
    if (lesson == Lesson::FinalTest)
        open(newFinalTestOrMedal(context()));
    else if (m_course.roundLength(lesson) > 0)
        open(new TaskMode(context(), lesson));
}

void MapMode::turnPage()
{
    m_page = m_page == NeverLose ? LearnToWin : NeverLose;
    present(Narration::StatusAndCoach);
}

void MapMode::turnToFirstPage()
{
    m_page = firstPageOf(m_course);
}

void MapMode::askForName()
{
    m_ui->learnerEdit->open(model().seats.nameAt(Seat::Left), tr("Your name"),
                            model().roster.names());
    present();
}

void MapMode::takeName(const QString &name)
{
    askAboutGuest(this, model(), model().seats.seatByName(Seat::Left, name),
                  [this] { emit said(Words::aloud(title())); });
}

void MapMode::askToStartAgain()
{
    const Person learner = m_course.learner();
    const auto startAgain = [this, change = m_course.prepareStartOver(learner)]() mutable {
        change.apply();
        turnToFirstPage();
        present(Narration::Coach);
    };
    askFirst(this, tr("Start the Course Again"), PersonWords(model(), learner).startOverQuestion(),
             startAgain);
}

Scene MapMode::plainScene(const CoachWords &) const
{
    const bool isTestNext = nextLesson() == Lesson::FinalTest;
    Scene scene;
    scene.caption = m_page == LearnToWin ? tr("Learn to win") : tr("Lessons");
    if (isTestNext && m_course.isPassed(Lesson::FinalTest))
        scene.coach.words = tr("You have the medal.");
    else if (isTestNext && m_course.isPassed(Lesson::Traps))
        scene.coach.words =
            tr("45 traps passed. Now prove it in whole games: take the final test.");
    else if (m_page == NeverLose && !m_course.hasBegun())
        scene.coach.words = tr("Five short rules, called the ladder, and you will never lose. At "
                               "every move, follow the first rule that fits.");
    else
        scene.coach.words = tr("Next: %1").arg(LessonWords::of(nextLesson()).name);
    return scene;
}

void MapMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void MapMode::updatePanel()
{
    int number = 0;
    for (const LessonPlan &plan : allLessons) {
        m_buttons[plan.lesson]->offer(isOnPage(plan.lesson));
        if (isOnPage(plan.lesson)) {
            ++number;
            updateButton(plan.lesson, number);
        }
    }
    updateHeading();
    const bool hasBegun = m_course.hasBegun();
    m_ui->pageButton->setSteadyText(m_page == NeverLose ? tr("Learn to win") : tr("The ladder"));
    m_ui->startAgainButton->offer(hasBegun);
    m_ui->goOnButton->setText(hasBegun ? tr("Continue") : tr("Start"));
}

void MapMode::updateButton(Lesson lesson, int number)
{
    const QString name = LessonWords::of(lesson).name;
    const int left = m_course.left(lesson);
    LessonButton *button = m_buttons[lesson];
    button->setLook({.lesson = lesson,
                     .number = number,
                     .note = noteOn(lesson),
                     .isPassed = m_course.isPassed(lesson) && lesson != Lesson::Mistakes,
                     .shareDone = left > 0 ? 1 - left / qreal(m_course.roundLength(lesson)) : 0,
                     .isNext = lesson == nextLesson()});
    button->setSpokenName(tr("%1: %2").arg(name, noteOn(lesson)));
    button->setText(name);
}

void MapMode::updateHeading()
{
    const bool isNaming = !m_ui->learnerEdit->isHidden();
    m_ui->learnerButton->setText(areNamesKnown() ? tr("Change…") : tr("Name…"));
    m_ui->titleLabel->setText(fontMetrics().elidedText(title(), Qt::ElideMiddle, ems(this, 15)));
    m_ui->titleLabel->setVisible(!isNaming);
    m_ui->learnerButton->offer(!isNaming);
}

QString MapMode::noteOn(Lesson lesson) const
{
    if (lesson == Lesson::Mistakes)
        return tr("%n to redo", nullptr, static_cast<int>(m_course.mistakes().size()));
    if (m_course.isPassed(lesson))
        return lesson == Lesson::Traps ? tr("45 traps passed") : tr("Passed");
    return m_course.progress().rounds.contains(lesson) ? tr("Begun") : tr("New");
}
