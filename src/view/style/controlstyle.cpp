#include "view/style/controlstyle.h"

#include "view/style/icons.h"
#include "view/style/painting.h"

#include <QPainter>
#include <QStyleOption>

namespace {

void paintTextField(QPainter &painter, const QStyleOption &field, const QWidget &widget)
{
    const Colors colors(field.palette);
    const bool hasFocus = field.state.testFlag(QStyle::State_HasFocus);
    const qreal radius = std::min<qreal>(ems(&widget, 1.2), field.rect.height() * 0.25);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus ? QPen(colors.x, 2) : QPen(colors.muted, 1));
    painter.setBrush(field.palette.base());
    painter.drawRoundedRect(inset(field.rect, 1), radius, radius);
}

void paintDialogButton(QPainter &painter, const QStyleOptionButton &button, const QWidget &widget)
{
    const bool isDefault = button.features.testFlag(QStyleOptionButton::DefaultButton);
    const bool isPressed = button.state.testFlag(QStyle::State_Sunken);
    painter.setPen(paintButtonBackground(
        painter, widget, isDefault ? ButtonStyle::Filled : ButtonStyle::Plain, isPressed));
    painter.setFont(boldFont(widget.font()));
    painter.drawText(button.rect, Qt::AlignCenter | Qt::TextHideMnemonic, button.text);
}

void paintMenuTitle(QPainter &painter, const QStyleOptionMenuItem &title)
{
    const Colors colors(title.palette);
    const bool isOpen = title.state.testFlag(QStyle::State_Selected);
    painter.fillRect(title.rect, colors.window);
    if (isOpen) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(title.palette.highlight());
        painter.drawRoundedRect(inset(title.rect, 1), 6, 6);
    }
    painter.setPen(isOpen ? title.palette.highlightedText().color() : colors.text);
    painter.drawText(title.rect, Qt::AlignCenter | Qt::TextShowMnemonic | Qt::TextDontClip,
                     title.text);
}

void paintScrollHandle(QPainter &painter, const QStyleOption &bar, const QRectF &handle)
{
    const Colors colors(bar.palette);
    const bool isInUse = bar.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    const qreal thickness = std::min(bar.rect.width(), bar.rect.height());
    painter.fillRect(bar.rect, colors.window);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isInUse ? colors.x : colors.muted);
    painter.drawRoundedRect(inset(handle, thickness * 0.28), thickness * 0.22, thickness * 0.22);
}

void paintCheckBox(QPainter &painter, const QStyleOption &box)
{
    const Colors colors(box.palette);
    const bool isTicked = box.state.testFlag(QStyle::State_On);
    const qreal length = box.rect.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isTicked ? colors.card : colors.muted, length / 10));
    painter.setBrush(isTicked ? colors.x : colors.card);
    painter.drawRoundedRect(inset(box.rect, length / 20), length / 4, length / 4);
    if (isTicked)
        paintIcon(painter, Icon::Tick, inset(box.rect, length / 4), colors.textColorOn(colors.x));
}

} // namespace

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                                 QPainter *painter, const QWidget *widget) const
{
    // A field inside another control has no frame of its own.
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    painter->save();
    if (element == PE_PanelLineEdit && widget && frame && frame->lineWidth > 0)
        paintTextField(*painter, *option, *widget);
    else if (element == PE_IndicatorItemViewItemCheck)
        paintCheckBox(*painter, *option);
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    painter->restore();
}

void ControlStyle::drawControl(ControlElement element, const QStyleOption *option,
                               QPainter *painter, const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *title = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    painter->save();
    if (element == CE_PushButton && button && widget)
        paintDialogButton(*painter, *button, *widget);
    else if (element == CE_MenuBarItem && title)
        paintMenuTitle(*painter, *title);
    else if (element != CE_MenuBarEmptyArea) // which would draw a line under the menus
        QProxyStyle::drawControl(element, option, painter, widget);
    painter->restore();
}

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                      QPainter *painter, const QWidget *widget) const
{
    painter->save();
    if (control == CC_ScrollBar)
        paintScrollHandle(*painter, *option,
                          subControlRect(control, option, SC_ScrollBarSlider, widget));
    else
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->restore();
}

// A scroll bar is painted alike on every system, so it is measured alike too.
QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                                   SubControl part, const QWidget *widget) const
{
    if (control == CC_ScrollBar) // NOLINTNEXTLINE(bugprone-parent-virtual-call)
        return QCommonStyle::subControlRect(control, option, part, widget);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QStyle::SubControl ControlStyle::hitTestComplexControl(ComplexControl control,
                                                       const QStyleOptionComplex *option,
                                                       const QPoint &position,
                                                       const QWidget *widget) const
{
    if (control == CC_ScrollBar) // NOLINTNEXTLINE(bugprone-parent-virtual-call)
        return QCommonStyle::hitTestComplexControl(control, option, position, widget);
    return QProxyStyle::hitTestComplexControl(control, option, position, widget);
}

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                     const QSize &contents, const QWidget *widget) const
{
    if (type != CT_PushButton || !widget)
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    return {std::max(contents.width() + ems(widget, 4), ems(widget, 8)), ems(widget, 3.2)};
}

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                              const QWidget *widget) const
{
    const bool isCheckBox = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight;
    if (isCheckBox && widget && widget->inherits("QTableView"))
        return ems(widget, 1.6);
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                            QStyleHintReturn *returnData) const
{
    // Some desktops put dated stock icons on a dialog's buttons, and some let scroll bars fade.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ScrollBar_Transient)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}
