help: |-
  测量打印机造成的牌背偏移、歪斜和缩放。

  生成一张双面打印的测试页。加上 --printer 后还会询问测试页上的读数，并保存校准结果，供 build --printer NAME 使用。
options:
  printer: 打印机名称，校准结果以此名保存。
  backs: 牌背的打印方式：长边翻转（默认）、短边翻转，或手动再次进纸。
  readings: 直接给出测试页上的读数，不再逐项询问。
  out: 测试页的输出文件夹，默认为 `output`。
written: 测试页：${path}
print_long: 请用${paper}纸按实际大小双面打印，选长边翻转。
print_short: 请用${paper}纸按实际大小双面打印，选短边翻转。
print_separate: |-
  请用${paper}纸按实际大小打印第1页。
  再把纸沿长边翻面放回纸盒，打印第2页。
later: |-
  按测试页上的步骤读数，然后运行：
    ${command}
asking: 然后输入读数。如果想稍后再填，直接按回车键。
ask:
  a: 上方的刻度尺 A
  b: 下方的刻度尺 B
  c: 左侧的刻度尺 C
  d: 右侧的刻度尺 D
  e: 线段 E 的毫米数，约为${length}（回车跳过）
  f: 线段 F 的毫米数，约为${length}（回车跳过）
saved: 打印机“${name}”已保存到 ${path}
drift: 牌背：向右${right}毫米，向下${down}毫米，顺时针${skew}°。
scale: 比例：横向${across}%，纵向${down}%。
use: 使用方法：${command}
stopped: 读数未填完，没有保存任何内容。
needs_name: 保存读数需要一个名称，例如 --printer home。
bad_name: “${value}”不能用作打印机名称。请使用文字、数字、空格和连字符。
bad_readings: “${value}”不是四个或六个读数。请依次给出 A、B、C、D，量过的话再加上 E、F，例如 --readings 11.5,12,9,8.5,150,199.5。
off_scale: 刻度尺 ${letter} 的范围是0到${most}，不可能读出${value}。
bad_length: 线段 ${letter} 应约为${length}毫米，而不是${value}。请以毫米为单位。如果确实是这个长度，请按实际大小重新打印，不要选“适合页面”。
misfit: A、B 显示的歪斜与 C、D 不一致，请重新读数。如果读数无误，说明打印机使页面变形，可用 --bleed 2 掩盖剩余的误差。
fitted: 这么大的比例误差通常是“适合页面”造成的。请改选“实际大小”后重新校准，否则以后每次都要用同样的设置打印。
small_paper: ${paper}纸放不下测试页。请用 --paper a4、letter，或至少 ${needed}。
none_yet: 没有名为“${name}”的打印机，也还没有校准过任何打印机。请先运行 garden-print calibrate。
unknown: 没有名为“${name}”的打印机。已校准的有：${choices}。
other_feed: 打印机“${name}”尚未按 --backs ${backs} 校准。请运行 garden-print calibrate --backs ${backs}，或改用：${choices}。
damaged: |-
  打印机“${name}”的校准文件已损坏，现原样保留：${path}
  请修复或移走该文件，或换一个名称重新校准。
newer: |-
  打印机“${name}”的校准文件来自更新版本的 garden-print，现原样保留：${path}
  请升级程序，或换一个名称重新校准。
unwritable: 无法写入“${path}”（${reason}）。可用 GARDEN_PRINT_HOME 指定别的文件夹。
sheet:
  title: 打印机测试页
  scale: 纸张选**${paper}**，缩放选**实际大小**（100%），不要选“适合页面”。请使用打印卡牌时的纸盒；如果卡纸能透光，就用同一种卡纸。
  feed_long: 双面打印，选**长边翻转**。
  feed_short: 双面打印，选**短边翻转**。
  feed_separate: 先打印第1页，再把纸沿**长边**翻面放回纸盒，打印第2页。请记住放纸的方向，打印卡牌时要照此放置。
  measure: 用尺子量出长线 **E** 和 **F** 两端短线之间的距离，把毫米数填进方框，应分别约为${across}和${down}。没有尺子可以跳过。
  turn: 把纸翻到另一面。
  reading: 读取刻度
  light: 把纸贴在窗上或对着灯，**这一面朝向自己**。黑点应出现在**圆圈里**。如果它在别的角上，说明翻面方向不对，请重新打印。
  read: 刻度尺 **A**、**B**、**C**、**D** 上各透出一条线。记下它所在的刻度，精确到0.5。打印机毫无偏差时，四个读数都是${middle}。
  example: 放大示例：读数为12.5
  enter: 运行下面的命令，按提示输入各个读数：
