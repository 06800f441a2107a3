package parlour.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A chart of values after move 0, 1, 2 and so on, with type that can be read when a phone shrinks it. */
public final class LineChart {
    private static final int[] COLOURS = {0x7DBCFF, 0xFFB454, 0x5FD0A5, 0xFF8A9A, 0xC9A4FF, 0xF5F07A, 0xFFFFFF, 0xB0916E
    };
    private static final int MOST_MARKERS = 21;

    private final XYChart chart = new XYChart(760, 460);

    public LineChart(String across, String up) {
        Color background = new Color(0x1B1D21);
        Color ink = new Color(0xE3E5E8);
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 26);
        chart.setXAxisTitle(across);
        chart.setTitle(up);
        XYStyler style = chart.getStyler();
        style.setChartBackgroundColor(background)
                .setPlotBackgroundColor(background)
                .setPlotBorderVisible(false);
        style.setChartFontColor(ink)
                .setChartTitleFont(font.deriveFont(Font.BOLD))
                .setChartPadding(16);
        style.setAxisTickLabelsColor(ink)
                .setAxisTickLabelsFont(font)
                .setAxisTitleFont(font)
                .setAxisTickMarksColor(background);
        style.setPlotGridLinesColor(new Color(0x474A52))
                .setPlotGridVerticalLinesVisible(false)
                .setMarkerSize(14);
        style.setLegendBackgroundColor(background)
                .setLegendBorderColor(background)
                .setLegendFont(font);
        style.setLegendPosition(Styler.LegendPosition.OutsideE)
                .setLegendSeriesLineLength(48)
                .setLegendVisible(false);
        style.setxAxisTickLabelsFormattingFunction(move -> move % 1 == 0 ? Long.toString(Math.round(move)) : " ");
    }

    /** Scales by powers of ten, from 1. */
    public LineChart logarithmic() {
        chart.getStyler().setYAxisLogarithmic(true).setYAxisMin(1.0).setYAxisDecimalPattern("#,###");
        return this;
    }

    public LineChart percentages() {
        chart.getStyler().setYAxisMin(0.0).setYAxisMax(100.0).setYAxisDecimalPattern("0");
        return this;
    }

    /** Lines differ in their dashes as well as in colour. A legend appears with the second. */
    public LineChart line(String name, double[] values) {
        int number = chart.getSeriesMap().size();
        Color colour = new Color(COLOURS[number % COLOURS.length]);
        float[] dashes = number == 0 ? null : new float[] {24f / (1 + number % 4 * 2), 7f + number / 4 * 8};
        XYSeries line = chart.addSeries(
                name, IntStream.range(0, values.length).asDoubleStream().toArray(), values);
        line.setMarker(values.length <= MOST_MARKERS ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE)
                .setMarkerColor(colour);
        line.setLineColor(colour)
                .setLineStyle(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        chart.getStyler().setLegendVisible(number > 0);
        chart.getStyler().setXAxisTickMarkSpacingHint(values.length <= MOST_MARKERS ? 74 : 110);
        return this;
    }

    public byte[] png() {
        return Pictures.Png.of(BitmapEncoder.getBufferedImage(chart));
    }
}
