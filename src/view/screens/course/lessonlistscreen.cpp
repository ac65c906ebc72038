#include "view/screens/course/lessonlistscreen.h"

#include "model/textutils.h"
#include "ui_lessonlistscreen.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonbutton.h"
#include "view/screens/course/lessonscreen.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playersscreen.h"
#include "view/style/painting.h"
#include "view/text/lessontext.h"
#include "view/text/persontext.h"
#include "view/text/playertext.h"
#include "view/widgets/question.h"

namespace {

LessonListScreen::Page firstPageOf(const Course &course)
{
    return course.isPassed(Lesson::FinalTest) ? LessonListScreen::LearnToWin
                                              : LessonListScreen::NeverLose;
}

} // namespace

LessonListScreen::LessonListScreen(const Context &context)
    : LessonListScreen(context, firstPageOf(context.model.course))
{
}

LessonListScreen::LessonListScreen(const Context &context, Page page)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::LessonListScreen>())
    , m_course(context.model.course)
    , m_page(page)
{
    setUpForm(*m_ui);
    setContent(m_ui->page, Square);
    addButton(m_ui->pageButton, Icon::Cap);
    addButton(m_ui->startAgainButton, Icon::Again);
    addPrimaryButton(m_ui->goOnButton, Icon::Next);
    setDefaultFocus(m_ui->goOnButton);
    m_ui->learnerButton->setPicture(Icon::Person);
    for (const LessonPlan &plan : allLessons)
        addLessonButton(plan);
    setTabStops();
    connect(m_ui->goOnButton, &QPushButton::clicked, this, [this] { openLesson(nextLesson()); });
    connect(m_ui->pageButton, &QPushButton::clicked, this, &LessonListScreen::turnPage);
    connect(m_ui->startAgainButton, &QPushButton::clicked, this, &LessonListScreen::askToStartOver);
    connect(m_ui->learnerButton, &QPushButton::clicked, this, &LessonListScreen::askForName);
    connect(m_ui->learnerEdit, &NameEdit::entered, this, &LessonListScreen::selectLearner);
    connect(m_ui->learnerEdit, &NameEdit::closed, this, [this] { refresh(); });
    connect(m_ui->learnerEdit, &NameEdit::allPlayersRequested, this,
            [this, context] { open(new PlayersScreen(context, Seat::Left)); });
    connect(&model().seats, &Seats::playerLeft, this, &LessonListScreen::turnToFirstPage);
}

LessonListScreen::~LessonListScreen() = default;

void LessonListScreen::setTabStops()
{
    QList<QWidget *> stops;
    for (const LessonPlan &plan : allLessons)
        stops << m_buttons[plan.lesson];
    stops << m_ui->pageButton << m_ui->startAgainButton << m_ui->goOnButton << backButton()
          << m_ui->learnerButton << m_ui->learnerEdit;
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
}

void LessonListScreen::addLessonButton(const LessonPlan &plan)
{
    auto *button = new LessonButton(m_ui->page);
    button->setObjectName(QStringLiteral("lesson_%1").arg(QStringView(plan.key)));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(button, &QPushButton::clicked, this, [this, plan] { openLesson(plan.lesson); });
    m_ui->pageLayout->addWidget(button);
    m_buttons[plan.lesson] = button;
}

QString LessonListScreen::title() const
{
    const QString name = model().seats.nameAt(Seat::Left);
    if (!name.isEmpty())
        return tr("%1's lessons").arg(PlayerText::bidiIsolated(name));
    if (areNamesKnown())
        return tr("The guest's lessons");
    return m_page == NeverLose ? tr("Learn never to lose") : tr("Learn to win");
}

bool LessonListScreen::areNamesKnown() const
{
    return model().roster.hasNames();
}

Lesson LessonListScreen::nextLesson() const
{
    const Lesson suggested = m_course.suggestedLesson();
    if (m_page == NeverLose || isPractice(suggested))
        return suggested;
    return m_course.nextPractice().value_or(Lesson::MakeFork);
}

bool LessonListScreen::isOnPage(Lesson lesson) const
{
    return isPractice(lesson) == (m_page == LearnToWin) && m_course.roundLength(lesson) > 0;
}

void LessonListScreen::openLesson(Lesson lesson)
{
    if (lesson == Lesson::FinalTest)
        open(newFinalTestOrMedal(context()));
    else if (m_course.roundLength(lesson) > 0)
        open(new LessonScreen(context(), lesson));
}

void LessonListScreen::turnPage()
{
    m_page = m_page == NeverLose ? LearnToWin : NeverLose;
    refresh(Narration::StatusAndCoach);
}

void LessonListScreen::turnToFirstPage()
{
    m_page = firstPageOf(m_course);
}

void LessonListScreen::askForName()
{
    m_ui->learnerEdit->open(model().seats.nameAt(Seat::Left), tr("Your name"),
                            model().roster.names());
    refresh();
}

void LessonListScreen::selectLearner(const QString &name)
{
    context().playerPrompts.selectPlayerByName(Seat::Left, name,
                                               [this] { say(TextUtils::asSentences(title())); });
}

void LessonListScreen::askToStartOver()
{
    const Person learner = m_course.learner();
    const auto startOver = [this, change = m_course.prepareStartOver(learner)]() mutable {
        change.apply();
        turnToFirstPage();
        refresh(Narration::Coach);
    };
    confirm(this, tr("Start the Course Again"), PersonText(model(), learner).startOverQuestion(),
            startOver);
}

ScreenState LessonListScreen::state() const
{
    const bool isTestNext = nextLesson() == Lesson::FinalTest;
    ScreenState state;
    state.status = m_page == LearnToWin ? tr("Learn to win") : tr("Lessons");
    if (isTestNext && m_course.isPassed(Lesson::FinalTest))
        state.messages.coach = tr("You have the medal.");
    else if (isTestNext && m_course.isPassed(Lesson::Traps))
        state.messages.coach =
            tr("45 traps passed. Now prove it in whole games: take the final test.");
    else if (m_page == NeverLose && !m_course.hasBegun())
        state.messages.coach =
            tr("Five short rules, called the ladder, and you will never lose. At "
               "every move, follow the first rule that fits.");
    else
        state.messages.coach = tr("Next: %1").arg(LessonText::of(nextLesson()).name);
    return state;
}

void LessonListScreen::updateWidgets()
{
    int number = 0;
    for (const LessonPlan &plan : allLessons) {
        m_buttons[plan.lesson]->setAvailable(isOnPage(plan.lesson));
        if (isOnPage(plan.lesson)) {
            ++number;
            updateButton(plan.lesson, number);
        }
    }
    updateHeading();
    const bool hasBegun = m_course.hasBegun();
    m_ui->pageButton->setTextWithoutShrinking(m_page == NeverLose ? tr("Learn to win")
                                                                  : tr("The ladder"));
    m_ui->startAgainButton->setAvailable(hasBegun);
    m_ui->goOnButton->setText(hasBegun ? tr("Continue") : tr("Start"));
}

void LessonListScreen::updateButton(Lesson lesson, int number)
{
    const QString name = LessonText::of(lesson).name;
    const int left = m_course.tasksLeft(lesson);
    LessonButton *button = m_buttons[lesson];
    button->setState({.lesson = lesson,
                      .number = number,
                      .note = statusOf(lesson),
                      .isPassed = m_course.isPassed(lesson) && lesson != Lesson::Mistakes,
                      .shareDone = left > 0 ? 1 - left / qreal(m_course.roundLength(lesson)) : 0,
                      .isNext = lesson == nextLesson()});
    button->updateAccessibleName(tr("%1: %2").arg(name, statusOf(lesson)));
    button->setText(name);
}

void LessonListScreen::updateHeading()
{
    const bool isNaming = !m_ui->learnerEdit->isHidden();
    m_ui->learnerButton->setText(areNamesKnown() ? tr("Change…") : tr("Name…"));
    m_ui->titleLabel->setText(fontMetrics().elidedText(title(), Qt::ElideMiddle, ems(this, 15)));
    m_ui->titleLabel->setVisible(!isNaming);
    m_ui->learnerButton->setAvailable(!isNaming);
}

QString LessonListScreen::statusOf(Lesson lesson) const
{
    if (lesson == Lesson::Mistakes)
        return tr("%n to redo", nullptr, static_cast<int>(m_course.mistakes().size()));
    if (m_course.isPassed(lesson))
        return lesson == Lesson::Traps ? tr("45 traps passed") : tr("Passed");
    return m_course.progress().rounds.contains(lesson) ? tr("Begun") : tr("New");
}
