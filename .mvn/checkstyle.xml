<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These are the habits that it cannot see. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="OneTopLevelClass"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="NestedIfDepth">
      <property name="max" value="2"/>
    </module>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Manager|Utils?|Impl)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Thread\.sleep|printStackTrace"/>
      <property name="message" value="Wait for a condition instead of sleeping, and log instead of printing."/>
    </module>
  </module>
</module>
