#include "view/screens/course/lessonlistscreen.h"

#include "model/textutils.h"
#include "ui_lessonlistscreen.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonbutton.h"
#include "view/screens/course/lessonscreen.h"
#include "view/screens/feedback.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playersscreen.h"
#include "view/style/painting.h"
#include "view/text/lessontext.h"
#include "view/text/persontext.h"
#include "view/text/playertext.h"
#include "view/widgets/question.h"

#include <QAction>

LessonListScreen::LessonListScreen(const Context &context)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::LessonListScreen>())
    , m_course(context.model.course)
{
    setUpForm(*m_ui);
    setContent(m_ui->page, Square);
    addMoreButton({m_ui->actionStartOver});
    addPrimaryButton(m_ui->goOnButton, Icon::Next);
    setDefaultFocus(m_ui->goOnButton);
    m_ui->learnerButton->setPicture(Icon::Person);
    for (const LessonPlan &plan : allLessons)
        addLessonButton(plan);
    setTabStops();
    connect(m_ui->goOnButton, &QPushButton::clicked, this, [this] { openLesson(nextLesson()); });
    connect(m_ui->actionStartOver, &QAction::triggered, this, &LessonListScreen::askToStartOver);
    connect(m_ui->learnerButton, &QPushButton::clicked, this, &LessonListScreen::askForName);
    connect(m_ui->learnerEdit, &NameEdit::entered, this, &LessonListScreen::selectLearner);
    connect(m_ui->learnerEdit, &NameEdit::renameRequested, this, [context](const QString &name) {
        context.playerPrompts.askToRename(Seat::Left, name);
    });
    connect(m_ui->learnerEdit, &NameEdit::closed, this, [this] { refresh(); });
    connect(m_ui->learnerEdit, &NameEdit::allPlayersRequested, this,
            [this, context] { open(new PlayersScreen(context, Seat::Left)); });
}

LessonListScreen::~LessonListScreen() = default;

void LessonListScreen::setTabStops()
{
    QList<QWidget *> stops;
    for (const LessonPlan &plan : allLessons)
        stops << m_buttons[plan.lesson];
    stops << moreButton() << m_ui->goOnButton << backButton() << m_ui->learnerButton
          << m_ui->learnerEdit;
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
}

void LessonListScreen::addLessonButton(const LessonPlan &plan)
{
    auto *button = new LessonButton(m_ui->page);
    button->setObjectName(QStringLiteral("lesson_%1").arg(QStringView(plan.key)));
    connect(button, &QPushButton::clicked, this, [this, plan] { openLesson(plan.lesson); });
    // Three to a row, and a heading above each two rows.
    const int index = static_cast<int>(m_buttons.size());
    const int headingsAbove = isPractice(plan.lesson) ? 2 : 1;
    m_ui->pageLayout->addWidget(button, index / 3 + headingsAbove, index % 3);
    m_buttons[plan.lesson] = button;
}

QString LessonListScreen::title() const
{
    const QString name = model().seats.nameAt(Seat::Left);
    if (!name.isEmpty())
        return tr("%1's lessons").arg(PlayerText::bidiIsolated(name));
    if (areNamesKnown())
        return tr("The guest's lessons");
    return tr("Lessons");
}

bool LessonListScreen::areNamesKnown() const
{
    return model().roster.hasNames();
}

Lesson LessonListScreen::nextLesson() const
{
    const Lesson suggested = m_course.suggestedLesson();
    if (suggested == Lesson::FinalTest && m_course.isPassed(Lesson::FinalTest))
        return m_course.nextPractice().value_or(Lesson::FinalTest);
    return suggested;
}

void LessonListScreen::openLesson(Lesson lesson)
{
    if (lesson == Lesson::FinalTest)
        open(newFinalTestOrMedal(context()));
    else if (m_course.roundLength(lesson) > 0)
        open(new LessonScreen(context(), lesson));
    else
        context().feedback.show([] { return tr("There are no mistakes of yours to fix."); });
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
        refresh(Narration::Coach);
    };
    confirm(this, tr("Start the Course Again"), PersonText(model(), learner).startOverQuestion(),
            startOver);
}

ScreenState LessonListScreen::state() const
{
    const bool isTestNext = nextLesson() == Lesson::FinalTest;
    ScreenState state;
    state.status = tr("Lessons");
    if (isTestNext && m_course.isPassed(Lesson::FinalTest))
        state.messages.coach = {tr("You passed them all!")};
    else if (!m_course.hasBegun())
        state.messages.coach = {tr("Learn five rules!"), tr("Then nobody can beat you.")};
    else
        state.messages.coach = {tr("Next: %1").arg(LessonText::of(nextLesson()).name)};
    return state;
}

void LessonListScreen::updateWidgets()
{
    for (const LessonPlan &plan : allLessons)
        updateButton(plan.lesson);
    updateHeading();
    const bool hasBegun = m_course.hasBegun();
    m_ui->actionStartOver->setEnabled(hasBegun);
    m_ui->goOnButton->setText(hasBegun ? tr("Continue") : tr("Start"));
}

void LessonListScreen::updateButton(Lesson lesson)
{
    const int tasksLeft = m_course.tasksLeft(lesson);
    LessonButton *button = m_buttons[lesson];
    button->setState(
        {.lesson = lesson,
         .isPassed = m_course.isPassed(lesson) && lesson != Lesson::Mistakes,
         .shareDone = tasksLeft > 0 ? 1 - tasksLeft / qreal(m_course.roundLength(lesson)) : 0,
         .isChosen = lesson == nextLesson()});
    button->updateAccessibleName(tr("%1: %2").arg(LessonText::of(lesson).name, statusOf(lesson)));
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
        return tr("Passed");
    return m_course.progress().rounds.contains(lesson) ? tr("Begun") : tr("New");
}
