#include "view/screens/howitworks/howitworksscreen.h"

#include "model/notation/notation.h"
#include "ui_howitworksscreen.h"
#include "view/board/boardview.h"
#include "view/screens/clipboard.h"
#include "view/screens/feedback.h"
#include "view/screens/howitworks/howitworkslayout.h"
#include "view/screens/howitworks/linebutton.h"
#include "view/screens/screenstack.h"
#include "view/style/painting.h"
#include "view/text/gametext.h"
#include "view/widgets/messagearea.h"

#include <QMimeData>

namespace {

constexpr int lineCount = allLines.size();

Ending endingOf(Outcome outcome)
{
    if (outcome == Outcome::Open)
        return Ending::NextTurn;
    return outcome == Outcome::Draw ? Ending::Draw : Ending::Win;
}

} // namespace

HowItWorksScreen::HowItWorksScreen(const Context &context, const Position &position)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::HowItWorksScreen>())
{
    setUpForm(*m_ui);
    hideScoreboard();
    makeLineButtons();
    addButtons();
    setGame(m_history);
    listenToGame();
    m_history.load({position});
}

HowItWorksScreen::~HowItWorksScreen() = default;

void HowItWorksScreen::addButtons()
{
    addButton(m_ui->oToMoveButton, Icon::Swap);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->stepBackButton, Icon::Back);
    addButton(m_ui->clearButton, Icon::Bin);
    addButton(m_ui->copyButton, Icon::Copy);
    addButton(m_ui->codeButton, Icon::Code);
    addPrimaryButton(m_ui->stepButton, Icon::Next);
    m_ui->exampleButton->setPicture(Icon::Play);
    m_ui->stepButton->setAcceptsDoubleClick(true);
    connect(m_ui->stepButton, &QPushButton::clicked, this, &HowItWorksScreen::step);
    m_ui->stepBackButton->setAcceptsDoubleClick(true);
    connect(m_ui->stepBackButton, &QPushButton::clicked, this, &HowItWorksScreen::stepBack);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &HowItWorksScreen::clear);
    connect(m_ui->exampleButton, &QPushButton::clicked, this, &HowItWorksScreen::playExample);
    connect(m_ui->copyButton, &QPushButton::clicked, this,
            [this] { Clipboard::copy(this->context()); });
    connect(m_ui->oToMoveButton, &QPushButton::clicked, this, &HowItWorksScreen::letOMove);
    connect(m_ui->codeButton, &QPushButton::toggled, this, [this] { refresh(); });
}

// Three to a row: the rows, the columns, and the diagonals.
void HowItWorksScreen::makeLineButtons()
{
    for (int index = 0; index < lineCount; ++index) {
        auto *button = new LineButton(allLines.at(index), m_ui->sheetContents);
        button->setObjectName(QStringLiteral("line%1").arg(index + 1));
        m_ui->lineGrid->addWidget(button, index / 3, index % 3);
        m_ui->lineGrid->setColumnStretch(index % 3, 1);
        connect(button, &LineButton::pointedAt, this, [this, index] { pointAt(index); });
        connect(button, &LineButton::clicked, this, [this, index] { pointAt(index); });
        connect(button, &LineButton::left, this, [this, index] { stopPointingAt(index); });
        m_lineButtons << button;
    }
    setTabOrder(m_lineButtons.last(), m_ui->codeView);
}

// Every move emits exactly one of the first three signals, which identifies its path.
void HowItWorksScreen::listenToGame()
{
    connect(&game(), &GameModel::refused, this, [this](Refusal refusal, Cell cell) {
        m_refusedCell = cell;
        showPath(FlowChart::pathTo(Ending::Refused, refusal));
    });
    connect(&game(), &GameModel::turnChanged, this,
            [this] { showPath(FlowChart::pathTo(Ending::NextTurn)); });
    connect(&game(), &GameModel::finished, this,
            [this](Outcome outcome) { showPath(FlowChart::pathTo(endingOf(outcome))); });
    // A letter never reaches the model: the keyboard code refuses it.
    connect(&context().board.keyboard(), &BoardKeyboard::letterTyped, this,
            [this](const QString &letter) {
                FlowChart::Path path = FlowChart::pathTo(Ending::Refused);
                path.letter = letter;
                if (isActive())
                    showPath(path);
            });
    connect(&game(), &GameModel::resumed, this, &HowItWorksScreen::showPathOfBoard);
}

void HowItWorksScreen::showPath(const FlowChart::Path &path)
{
    clearCoach();
    m_earlierStops.clear();
    m_path = path;
    m_stop.reset();
    m_pointedLine.reset();
    refresh(Narration::Coach);
}

// After Undo, Redo or a paste.
void HowItWorksScreen::showPathOfBoard()
{
    const Board board = game().board();
    if (board.moveCount() == 0 || whyImpossible(board))
        showPath({});
    else
        showPath(FlowChart::pathTo(endingOf(board.outcome())));
}

// A board that no game can reach is shown too, since that is what a faulty program prints.
bool HowItWorksScreen::paste(const Notation::ParseResult &pasted, const QString & /*text*/)
{
    if (!pasted.position && !pasted.unreachable)
        return false;
    m_history.load({pasted.position ? *pasted.position : Position{*pasted.unreachable}});
    m_mayOBeNext = pasted.mayOBeNext;
    refresh(Narration::Everything);
    if (pasted.position && pasted.remark)
        context().feedback.show(pasted.remark);
    return true;
}

void HowItWorksScreen::onGameChanged()
{
    m_stop.reset();
    m_earlierStops.clear();
    m_mayOBeNext = false;
    BoardScreen::onGameChanged();
}

// The code needs the room more than the buttons do, but they keep at least the desktop's font.
bool HowItWorksScreen::isCompact() const
{
    return context().screens.isWide() && ems(this, compactScale) >= ems(window(), 1);
}

// Where there is no room for both, the Code button switches between the diagrams and the code.
void HowItWorksScreen::arrangeContent(const ScreenLayout &layout)
{
    const HowItWorksLayout areas(*this, layout, context().messages);
    context().board.setGeometry(areas.board);
    context().messages.setGeometry(areas.messages);
    m_ui->sheet->setFont(withSize({}, areas.diagramFontSize()));
    m_ui->sheet->setGeometry(areas.diagrams);
    m_ui->codeView->setGeometry(areas.code);

    const bool hasRoomForBoth = areas.code != areas.diagrams;
    const bool showsOnlyCode = !hasRoomForBoth && m_ui->codeButton->isChecked();
    m_ui->codeButton->setAvailable(!hasRoomForBoth);
    m_ui->codeView->setVisible(hasRoomForBoth || showsOnlyCode);
    m_ui->sheet->setVisible(!showsOnlyCode);
}

// If all the moves are known, undo them, so that Redo can restore them.
void HowItWorksScreen::clear()
{
    if (game().position().startsFromEmptyBoard())
        m_history.step(-game().board().moveCount());
    else
        m_history.load({});
}

void HowItWorksScreen::letOMove()
{
    m_history.load({Position{game().board().startedBy(Mark::O)}});
}

void HowItWorksScreen::playExample()
{
    blockSignals(true); // or a screen reader would announce the eighth move first
    m_history.load({Position{Board(), {1, 2, 4, 3, 6, 5, 8, 9}}});
    blockSignals(false);
    game().play(7);
}

// Replays the last move, if it is known. Like the real loop, it checks every line even after
// finding a complete one. Returns nothing at the end, when the outcome is shown.
std::optional<HowItWorksScreen::Stop> HowItWorksScreen::nextStop() const
{
    if (!m_stop)
        return Stop{game().moves().empty() ? Box::IsLineComplete : Box::IsAllowed};
    if (m_stop->box == Box::IsAllowed)
        return Stop{Box::PutDown};
    if (m_stop->box == Box::PutDown)
        return Stop{Box::IsLineComplete};
    if (m_stop->box == Box::IsFull)
        return std::nullopt;
    if (m_stop->line + 1 < lineCount)
        return Stop{Box::IsLineComplete, m_stop->line + 1};
    if (!game().board().winner())
        return Stop{Box::IsFull, m_stop->line};
    return std::nullopt;
}

bool HowItWorksScreen::canStepBack() const
{
    return !m_earlierStops.isEmpty();
}

// From the first Step until the next move, even a refused one.
bool HowItWorksScreen::isStepping() const
{
    return m_stop.has_value() || canStepBack();
}

void HowItWorksScreen::step()
{
    if (m_path.ending == Ending::Refused) { // its next step is back to the top
        showPath({});
        return;
    }
    m_pointedLine.reset();
    clearCoach();
    m_mayOBeNext = false;
    if (isStepping())
        m_earlierStops.append(m_stop);
    m_stop = nextStop();
    if (currentLine())
        m_ui->sheet->ensureWidgetVisible(m_lineButtons[*currentLine()], 0, 0);
    else
        m_ui->sheet->ensureWidgetVisible(m_ui->flowChart, 0, 0);
    refresh(Narration::Coach);
}

void HowItWorksScreen::stepBack()
{
    m_pointedLine.reset();
    clearCoach();
    m_stop = m_earlierStops.takeLast();
    if (!canStepBack() && m_ui->stepBackButton->hasFocus())
        m_ui->stepButton->setFocus(); // on the board, the next Space would play a move
    refresh(Narration::Coach);
}

void HowItWorksScreen::pointAt(int index)
{
    clearCoach();
    m_pointedLine = index;
    refresh(m_lineButtons[index]->hasFocus() ? Narration::Coach : Narration::Nothing);
}

void HowItWorksScreen::stopPointingAt(int index)
{
    if (m_pointedLine != index || !isActive()) // it also loses the focus as the page closes
        return;
    m_pointedLine.reset();
    refresh();
}

FlowText HowItWorksScreen::flowText() const
{
    return {game().position(), context().settings.numbering()};
}

// While Step asks whether the last move is allowed, that move has not been made.
Position HowItWorksScreen::positionInDiagrams() const
{
    Position position = game().position();
    if (m_stop && m_stop->box == Box::IsAllowed)
        position.moves.pop_back();
    return position;
}

FlowText HowItWorksScreen::flowTextInDiagrams() const
{
    return {positionInDiagrams(), context().settings.numbering()};
}

std::optional<int> HowItWorksScreen::currentLine() const
{
    if (!m_pointedLine && m_stop && m_stop->box == Box::IsLineComplete)
        return m_stop->line;
    return m_pointedLine;
}

CoachMessage HowItWorksScreen::explanation() const
{
    const Board board = game().board();
    CoachMessage message;
    message.overlay.hidesWin = m_stop.has_value();
    if (const std::optional<int> index = currentLine()) {
        const Line &line = allLines.at(*index);
        const QString place = m_pointedLine ? QString() : FlowText::placeOfLine(*index);
        const bool goesOn = !m_pointedLine && board.isComplete(line) && *index + 1 < lineCount;
        const QString why =
            goesOn ? tr("The loop goes on, since one move can complete two.") : QString();
        message.text = TextUtils::paragraph({place, flowText().line(line), why});
        message.overlay.lines = {line};
    } else if (m_stop && m_stop->box == Box::IsAllowed) {
        message.text = flowText().allowed();
        message.overlay.erasedCells = {game().moves().back()};
    } else if (m_stop && m_stop->box == Box::IsFull) {
        message.text =
            tr("No line is complete. The board has %1 of 9 marks.").arg(board.moveCount());
    } else if (m_stop) {
        message.text = flowText().putDown();
    } else if (!m_path.letter.isEmpty()) {
        message.text = tr("The list and the turn stay as they were, and the program waits again.");
    } else if (m_path.ending) {
        message.text = flowText().path(*m_path.ending);
    } else if (const std::optional<Impossibility> why = whyImpossible(board)) {
        message.text = Exploration::toText(*why);
    } else {
        message.text =
            tr("Play for both X and O, or paste a board of your own. Step goes through the code.");
    }
    return message;
}

Trace HowItWorksScreen::trace() const
{
    const Board board = game().board();
    if (const std::optional<int> index = currentLine())
        return Trace::ofLine(board, allLines.at(*index));
    if (m_stop && m_stop->box == Box::IsAllowed)
        return Trace::ofRefusalCheck(game().moves().back(), std::nullopt);
    if (m_stop && m_stop->box == Box::IsFull)
        return Trace::ofOutcome(board);
    if (m_stop)
        return Trace::ofPlacing(game().boardBeforeLastMove(), game().moves().back());
    if (!m_path.letter.isEmpty())
        return Trace::ofLetter(m_path.letter);
    if (m_path.refusal)
        return Trace::ofRefusalCheck(m_refusedCell, m_path.refusal);
    return board.moveCount() == 0 ? Trace::ofTurn(board) : Trace::ofOutcome(board);
}

// While stepping, it is not yet known whether there is a next turn.
QString HowItWorksScreen::turnText() const
{
    return m_stop ? flowTextInDiagrams().count() : flowText().countAndTurn();
}

void HowItWorksScreen::describe(State &state) const
{
    state.board.showsNumbers = true;
    state.scoreboard.title = title();
    if (m_stop)
        state.status = FlowText::box(m_stop->box);
    else if (whyImpossible(game().board()))
        state.status = tr("No game can look like this");
    state.coach = explanation();
    state.actions.canUndo = m_history.canStep(-1);
    state.actions.canRedo = m_history.canStep(1);
    state.speech.isQuiz = true;
    state.speech.task = TextUtils::paragraph({flowTextInDiagrams().list(), turnText()});
    if (m_stop && m_ui->codeView->isVisible())
        state.speech.instruction = trace().values.join(u'\n');
    else if (!m_stop && !m_pointedLine)
        state.speech.instruction = state.speech.task;
}

// Everything on the screen, as plain text for a report.
QMimeData *HowItWorksScreen::copyData() const
{
    QStringList lines{title(), {}, Notation::write({game().board()}, Numbering::Reading)};
    lines << m_ui->movesTitle->text()
          << TextUtils::paragraph({flowText().list(), flowText().countAndTurn()});
    lines << m_ui->roundLabel->text() << QString();
    lines << m_ui->questionsTitle->text() << FlowChart::toText(m_path);
    if (m_path.ending)
        lines << flowText().path(*m_path.ending);
    lines << QString() << m_ui->linesTitle->text() << m_ui->ruleLabel->text();
    for (const Line &line : allLines)
        lines << flowText().line(line);
    lines << QString() << m_ui->codeView->accessibleName() << Trace::noteForC() << QString()
          << Trace::allCode();

    auto *mimeData = new QMimeData;
    mimeData->setText(lines.join(u'\n') + u'\n');
    return mimeData;
}

void HowItWorksScreen::updateButtons()
{
    updateDiagrams();
    m_ui->codeView->setTrace(trace());
    m_ui->oToMoveButton->setAvailable(m_mayOBeNext);
    // Step back keeps Undo's place even at the first step, so that one click too many is harmless.
    m_ui->stepBackButton->setAvailable(isStepping(), canStepBack());
    m_ui->undoButton->setAvailable(!m_mayOBeNext && !isStepping(), !game().moves().empty());
    m_ui->clearButton->setAvailable(true, game().board() != Board());
}

void HowItWorksScreen::updateDiagrams()
{
    const Board board = game().board();
    const FlowChart::Path path = m_stop ? FlowChart::Path{m_stop->box} : m_path;
    m_ui->moveSlots->setMoves(positionInDiagrams(), context().settings.numbering(),
                              m_stop || board.isOver());
    m_ui->moveSlots->setVisible(!whyImpossible(board));
    m_ui->turnLabel->setText(turnText());
    m_ui->flowChart->setPath(path);
    for (int index = 0; index < lineCount; ++index)
        updateLineButton(index);
}

void HowItWorksScreen::updateLineButton(int index)
{
    LineButton *button = m_lineButtons[index];
    const Line &line = button->line();
    LineButton::State state{positionInDiagrams().board(), context().settings.numbering()};
    state.isWaiting = m_stop && (m_stop->box < Box::IsLineComplete || index > m_stop->line);
    state.isHighlighted = state.board.isComplete(line) && !state.isWaiting;
    state.isCurrent = index == currentLine();
    button->setState(state);
    button->updateAccessibleName(GameText::line(line));
}
