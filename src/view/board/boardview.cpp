#include "view/board/boardview.h"

#include "model/gamemodel.h"
#include "view/board/cellbutton.h"
#include "view/widgets/keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

constexpr auto shortcutModifiers = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;

BoardView::BoardView(QWidget *parent)
    : QWidget(parent)
{
    for (const Cell cell : allCells) {
        // Taken cells stay enabled, since a disabled button loses the focus and swallows clicks.
        auto *cellButton = new CellButton(this);
        cellButton->setObjectName(QStringLiteral("cell%1").arg(cell));
        // Tab stops on the board once, at the cell that had the focus last.
        cellButton->setFocusPolicy(cell == m_focusedCell ? Qt::StrongFocus : Qt::ClickFocus);
        connect(cellButton, &QPushButton::clicked, this, [this, cell] { play(cell); });
        m_buttons.at(cell - 1) = cellButton;
    }
    m_win.setStartValue(0.0);
    m_win.setEndValue(1.0);
    m_win.setDuration(650);
    connect(&m_win, &QVariantAnimation::valueChanged, this, &BoardView::refresh);
    setAccessibleName(tr("Board"));
    setFocusProxy(button(m_focusedCell));

    // A press of the mouse, or a screen reader, can move the focus without asking the board.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        for (const Cell cell : allCells) {
            if (now == button(cell))
                focusCell(cell);
        }
    });
}

void BoardView::setSettings(const Settings *settings)
{
    m_settings = settings;
    connect(settings, &Settings::changed, this, &BoardView::refresh);
}

void BoardView::present(GameModel *model, BoardMode mode, const BoardOverlay &overlay)
{
    if (model == m_model && mode == m_mode && overlay == m_overlay)
        return;
    if (model != m_model)
        setModel(model);
    m_mode = mode;
    m_overlay = overlay;
    refresh();
}

void BoardView::setModel(GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &GameModel::changed, this, &BoardView::refresh);
    connect(model, &GameModel::moved, this, &BoardView::animateMove);
    connect(model, &GameModel::finished, this, &BoardView::animateWin);
}

void BoardView::animateMove(Cell cell)
{
    if (m_settings->isAnimated())
        button(cell)->animateMark();
}

void BoardView::animateWin()
{
    if (m_model->board().winner() && m_settings->isAnimated()) {
        m_win.start();
        refresh();
    }
}

// The tiles of a winning line fill one after another.
qreal BoardView::fillOf(Cell cell) const
{
    if (m_win.state() != QAbstractAnimation::Running)
        return 1;
    const qreal time = m_win.currentValue().toReal();
    for (const Line &line : m_model->board().winningLines()) {
        for (int index = 0; index < 3; ++index) {
            if (line.at(index) == cell)
                return std::clamp(2 * time - 0.5 * index, 0.0, 1.0);
        }
    }
    return 1;
}

QImage BoardView::picture() const
{
    QImage image(600, 600, QImage::Format_RGB32);
    image.fill(palette().window().color());
    QPainter painter(&image);
    paintBoard(painter, image.rect(), m_state, *this);
    return image;
}

// The buttons lie on top, and paint what is on each tile.
void BoardView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintTiles(painter, BoardShape(rect()), m_state, palette());
}

// A click, a digit and Enter all come here.
void BoardView::play(Cell cell)
{
    if (!isCell(cell)) { // a typed 0, which the model will refuse
        if (takesMoves(m_mode))
            m_model->play(cell);
        return;
    }
    const std::optional<Mark> before = button(cell)->state().mark;
    if (takesMoves(m_mode))
        m_model->play(cell);
    else
        emit picked(cell);
    followWithFocus(cell, before);
}

// The focus comes after the change, so that a screen reader reads the cell once, as it now is.
void BoardView::followWithFocus(Cell cell, std::optional<Mark> markBefore)
{
    if (!button(cell)->hasFocus())
        focusCell(cell);
    else if (button(cell)->state().mark != markBefore)
        emit markedUnderFocus(button(cell)->accessibleName());
}

bool BoardView::typeMark(const QKeyEvent &event)
{
    const std::map<int, std::optional<Mark>> meanings{{Qt::Key_X, Mark::X},
                                                      {Qt::Key_O, Mark::O},
                                                      {Qt::Key_0, Mark::O},
                                                      {Qt::Key_Delete, std::nullopt},
                                                      {Qt::Key_Backspace, std::nullopt},
                                                      {Qt::Key_Period, std::nullopt}};
    const auto meaning = meanings.find(latinKeyOf(event));
    if (meaning == meanings.end() || event.modifiers() & shortcutModifiers)
        return false;
    const std::optional<Mark> before = button(m_focusedCell)->state().mark;
    emit typedInto(m_focusedCell, meaning->second);
    followWithFocus(m_focusedCell, before);
    return true;
}

bool BoardView::type(const QKeyEvent &event)
{
    if (m_mode == BoardMode::SetUp && typeMark(event))
        return true;
    const QString text = event.text();
    const bool isPrintable =
        !text.trimmed().isEmpty() && QChar::isPrint(text.toUcs4().constFirst());
    if (event.modifiers() & shortcutModifiers || !(isPrintable || needsNumLock(event)))
        return false;

    if (const std::optional<int> digit = digitOf(event))
        play(cellNumbered(*digit, numbering()));
    else if (!takesMoves(m_mode) || m_model->board().isOver())
        return true;
    else if (isPrintable)
        emit refused([text] {
            return tr("“%1” is not a number. Type the number of an empty cell.").arg(text);
        });
    else
        emit refused([] { return tr("Turn on Num Lock to play with the keypad."); });
    return true;
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (event->modifiers() & shortcutModifiers) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left:
        moveFocus({-1, 0}, tr("Left edge."));
        break;
    case Qt::Key_Right:
        moveFocus({1, 0}, tr("Right edge."));
        break;
    case Qt::Key_Up:
        moveFocus({0, -1}, tr("Top edge."));
        break;
    case Qt::Key_Down:
        moveFocus({0, 1}, tr("Bottom edge."));
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_mode == BoardMode::ReadOnly)
            emit confirmed();
        else
            play(m_focusedCell);
        break;
    default:
        event->setAccepted(type(*event));
    }
}

// The focus stops at the edges, so that someone who cannot see the board can feel where they are.
void BoardView::moveFocus(QPoint step, const QString &atEdge)
{
    if (const QPoint place = placeOf(m_focusedCell) + step; QRect(0, 0, 3, 3).contains(place))
        focusCell(place.y() * 3 + place.x() + 1);
    else
        emit remarked(atEdge);
}

void BoardView::focusCell(Cell cell)
{
    button(m_focusedCell)->setFocusPolicy(Qt::ClickFocus);
    m_focusedCell = cell;
    button(cell)->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(button(cell));
    button(cell)->setFocus();
}

// No QGridLayout: the board must stay square, and must not be mirrored for right-to-left text.
void BoardView::resizeEvent(QResizeEvent *)
{
    const BoardShape shape(rect());
    for (const Cell cell : allCells)
        button(cell)->setGeometry(shape.tile(cell).toRect());
}

void BoardView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        setAccessibleName(tr("Board"));
        refresh();
    }
    QWidget::changeEvent(event);
}

void BoardView::refresh()
{
    if (!m_model)
        return;
    for (const Cell cell : allCells)
        refreshCell(cell);
    // Painting only the cells that have changed matters on a large screen. Strokes cross the gaps.
    const std::vector<LineHighlight> highlights = highlightsOf(m_model->board(), m_overlay);
    if (!highlights.empty() || !m_state.highlights.empty())
        update();
    m_state.highlights = highlights;
}

void BoardView::refreshCell(Cell cell)
{
    CellState state = stateOf(cell, *m_model, *m_settings, m_mode, m_overlay);
    state.filled = fillOf(cell);
    m_state.at(cell) = state;
    // Qt tells screen readers of every name that is set, even an unchanged one. It tells them the
    // name again when the text changes, so the name goes first, or they would get the old one.
    if (const QString name = state.accessibleName(cell); name != button(cell)->accessibleName())
        button(cell)->setAccessibleName(name);
    button(cell)->setState(state);
}
