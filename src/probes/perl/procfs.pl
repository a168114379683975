# What Linux's /proc says about processes. Where there is no /proc, each answer is empty.
package Procfs;
use strict;
use warnings;

my $MAX_DEPTH    = 64;
my $TICKS_PER_S  = 100;
my $SIGINT_BIT   = 2;
my $ESRCH        = 3;
my $SHELL        = qr{/(?:(?:ba|da|z|a|k)?sh|busybox)\z};
my $PASSES_ALONG = qr{/(?:env|timeout|make|xargs|nice|flock)\z};

# Fields of /proc/PID/stat, counted from the one after the name.
my ( $STATE, $PARENT, $START_TIME, $IGNORED_SIGNALS, $EXIT_STATUS ) = ( 0, 1, 19, 30, 49 );

sub slurp {
    my ($path) = @_;
    open my $file, '<:raw', $path or return q{};
    sysread $file, my $content, 4096;
    close $file;
    return $content // q{};
}

sub status_of {
    my ($pid) = @_;
    return [ split / /, slurp("/proc/$pid/stat") =~ s/\A.*[)] //sr ];
}

sub program_of {
    my ($pid) = @_;
    return readlink("/proc/$pid/exe") // q{};
}

# From $pid upwards, stopping below $top.
sub ancestors {
    my ( $pid, $top ) = @_;
    my @chain;
    while ( $pid && $pid != $top && @chain < $MAX_DEPTH ) {
        push @chain, $pid;
        $pid = status_of($pid)->[$PARENT];
    }
    return @chain;
}

sub all_shells {
    my (@pids) = @_;
    for my $pid (@pids) {
        return 0 if program_of($pid) !~ /$SHELL|$PASSES_ALONG/;
    }
    return 1;
}

sub runs {
    my ( $pid, $name ) = @_;
    return slurp("/proc/$pid/cmdline") =~ m{/\Q$name\E\0};
}

# The file that the nearest shell is running. bash keeps it open as descriptor 255, and dash as 10.
sub script_of {
    my (@above) = @_;
    shift @above while @above && program_of( $above[0] ) =~ $PASSES_ALONG;
    my $pid = $above[0] // return;
    return if program_of($pid) !~ $SHELL;
    my ($script) = grep { defined && -f } map { readlink "/proc/$pid/fd/$_" } 255, 10;
    return $script;
}

sub start_ticks {
    my ($pid) = @_;
    return status_of($pid)->[$START_TIME] // 0;
}

sub age {
    my ($pid)    = @_;
    my ($uptime) = split / /, slurp('/proc/uptime');
    return $uptime - start_ticks($pid) / $TICKS_PER_S;
}

sub zombie_status {
    my ($pid) = @_;
    my $status = status_of($pid);
    return ( $status->[$STATE] // q{} ) eq 'Z' ? $status->[$EXIT_STATUS] : undef;
}

# This one also works without /proc, where a zombie counts as running until it is reaped.
sub is_running {
    my ($pid) = @_;
    return 0 if !kill( 0, $pid ) && $! == $ESRCH;
    return ( status_of($pid)->[$STATE] // q{} ) ne 'Z';
}

# A script's shell starts `command &` with SIGINT ignored.
sub is_in_background {
    my ($status) = @_;
    return ( $status->[$IGNORED_SIGNALS] // 0 ) & $SIGINT_BIT;
}

# How many of the processes above one wait for it, each through the next: shells do, unless it is in the background.
sub count_waiting {
    my ( $pid, @above ) = @_;
    return 0 if is_in_background( status_of($pid) );
    my $count = 0;
    $count++ while $count < @above && all_shells( $above[$count] );
    return $count;
}

# For a process in the background: it, the top of its job, and the shell that started the job.
sub background_job {
    my ( $pid, @above ) = @_;
    return if !is_in_background( status_of($pid) );
    my $top = $pid;
    for my $ancestor (@above) {
        return { pid => $pid, top => $top, shell => $ancestor } if !is_in_background( status_of($ancestor) );
        return if program_of($ancestor) !~ $SHELL;
        $top = $ancestor;
    }
    return;
}

# The shell is in `wait` if it is blocked and has no child in the foreground. Undefined once the process has ended.
sub is_awaited {
    my ($job) = @_;
    my $shell = status_of( $job->{shell} );
    my $awaited =
         ( status_of( $job->{top} )->[$PARENT] // 0 ) == $job->{shell}
      && program_of( $job->{shell} ) =~ $SHELL
      && ( $shell->[$STATE] // q{} ) eq 'S'
      && !has_foreground_child( $job->{shell} );
    return ( status_of( $job->{pid} )->[$STATE] // 'Z' ) eq 'Z' ? undef : 0 + $awaited;
}

sub has_foreground_child {
    my ($pid) = @_;
    my $listed = "/proc/$pid/task/$pid/children";
    my @candidates = -e $listed ? split q{ }, slurp($listed) : map { m{(\d+)} } glob '/proc/[0-9]*';
    return scalar grep { ( $_->[$PARENT] // 0 ) == $pid && !is_in_background($_) } map { status_of($_) } @candidates;
}

1;
