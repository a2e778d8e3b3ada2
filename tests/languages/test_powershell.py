from resolver import check


def test_a_module_offers_only_what_it_exports():
    check("""
        #- Tools.psm1
        class Job { [void] Run() { } }
        function Get-Job { [Job]::new() }
        function Write-Log { }
        Export-ModuleMember -Function Get-Job, `
            Set-Job -Alias Write-Log
        #- Log.psm1
        function Write-Log { }
        #- run.ps1
        Import-Module "$PSScriptRoot/Log.psm1"
        Import-Module "$PSScriptRoot/Tools"
        Write-Log 'a'
        # ^ calls Log.psm1:Write-Log
        [Job]$typed = $other; $made = New-Object -TypeName Job
        # ^ calls Tools.psm1:Job
        $typed.Run()
        # ^ calls Tools.psm1:Job.Run
    """)


def test_a_dot_sourced_file_sees_the_script_that_loads_it():
    check("""
        #- lib/step.ps1
        function Invoke-Step { & Get-Setting }
        # ^ calls main.ps1:Get-Setting
        #- main.ps1
        . $PSScriptRoot/lib/step.ps1
        function Get-Setting { }
        #- other.ps1
        function Get-Setting { }
    """)
